import { ALL_PEGS, type Hop, type Position, tower, towerPeg } from "../puzzle/position.ts";
import { CLASSIC } from "../puzzle/rule-sets.ts";
import { replay } from "../puzzle/rules.ts";
import { BoardTracker, type Piles, startBefore } from "./piles.ts";
import type { RecordedMove, Referee } from "./referee.ts";
import {
  type Claims,
  type Demands,
  isTowerToTower,
  type Judgement,
  refereeFor,
  verdictOf,
} from "./verdict.ts";

/** A move or a board, as a text or a program shows it. `line` is its place in that source. */
export type Observation = { readonly line: number } & (
  | (Hop & { readonly kind: "move"; readonly disk?: number })
  | { readonly kind: "position"; readonly piles: Piles }
);

/** Hears each move that is played, with its place. */
export type MoveListener = (hop: Hop, line: number) => void;

/** More moves than anyone types out. */
const MOST_KEPT = 255;

type Played = readonly [hop: Hop, disk: number, line: number];

/** Takes the observations of one attempt at one puzzle, in flat memory. It knows nothing of where they come from. */
export class Judge {
  /** There from the first move on, which says where an undemanded tower starts. */
  referee: Referee | undefined;
  first: Hop | undefined;
  private boards: BoardTracker | undefined;
  private readonly kept: Played[] = [];

  constructor(
    private readonly demands: Demands,
    private readonly listener?: MoveListener,
  ) {}

  get isClassic(): boolean {
    return (this.demands.rules ?? CLASSIC) === CLASSIC;
  }

  /** False for a board that no single move leads to. Nothing can be judged past it. */
  see(observation: Observation): boolean {
    if (observation.kind === "move") {
      this.play(observation, observation.disk ?? -1, observation.line);
      return true;
    }
    if (!this.boards) {
      const start = startBefore(observation.piles, this.demands.from);
      if (!start) return false;
      this.boards = new BoardTracker(start);
    }
    const move = this.boards.moveTo(observation.piles);
    if (typeof move !== "object") return move === "none";
    this.play(move, move.disk, observation.line);
    return move.isOrdered || this.fault() !== undefined;
  }

  /** The first move that is illegal however the disks are numbered, and with any count up to `disks`. */
  fault(disks = this.demands.disks ?? Infinity): RecordedMove | undefined {
    if (!this.referee) return undefined;
    const { firstIllegal, firstMoves, misnamed } = this.referee;
    const { fromOne, fromZero, fromLargest } = misnamed;
    return firstIllegal ?? firstMoves[disks] ?? (this.boards ? fromOne : fromZero && fromLargest && fromOne);
  }

  /** Whether every disk that has moved stands on one peg other than the start. */
  hasTower(): boolean {
    if (!this.referee || this.fault()) return false;
    const position = this.referee.position();
    const peg = towerPeg(position.slice(0, this.referee.firstMoves.length) as Position);
    return peg !== undefined && peg !== this.first?.from;
  }

  allows(hops: readonly Hop[]): boolean {
    return (
      this.referee !== undefined &&
      !this.fault() &&
      !replay(this.referee.position(), hops, this.demands.rules).error
    );
  }

  /** Undefined until a move has been seen. With `size` "own", a demanded size gives way to the claims and the moves. */
  verdict(claims: Claims = {}, size: "demanded" | "own" = "demanded"): Judgement | undefined {
    const { referee, first, boards, demands } = this;
    const from = this.startOfMended();
    if (from) return Judge.after({ ...demands, from }, this.kept).verdict(claims, size);
    const hasPosition = [demands.from, demands.to].some((end) => end && end.length > 1);
    const disks = size === "own" && isTowerToTower(demands) && !hasPosition ? undefined : demands.disks;
    const stated = { ...claims, disks: claims.disks ?? boards?.size };
    return referee && first && verdictOf(referee, { ...demands, disks }, first, stated);
  }

  private static after(demands: Demands, moves: readonly Played[]): Judge {
    const judge = new Judge(demands);
    for (const move of moves) judge.play(...move);
    return judge;
  }

  /** A wrong first move gives a wrong start. This is the real one, where that move is the only fault of a shortest solution. */
  private startOfMended(): Position | undefined {
    const { demands, kept, first } = this;
    const isWhole = kept.length > 2 && kept.length === this.referee?.moves;
    if (demands.from || this.boards || !isWhole || !this.fault()) return undefined;
    const { rules = CLASSIC } = demands;
    const starts = rules.pegs.filter((peg) => peg !== first?.from && peg !== demands.to?.[0]);
    const start = starts.find((from) =>
      rules.pegs.some(
        (to) =>
          to !== from &&
          Judge.after({ rules, from: tower(1, from) }, [[{ from, to }, -1, 0], ...kept.slice(1)]).verdict()
            ?.verdict === "optimal",
      ),
    );
    return start && tower(1, start);
  }

  private play({ from, to }: Hop, disk: number, line: number): void {
    if (this.kept.length < MOST_KEPT) this.kept.push([{ from, to }, disk, line]);
    this.first ??= { from, to };
    this.referee ??= refereeFor(this.demands, this.first);
    this.referee.play(ALL_PEGS.indexOf(from), ALL_PEGS.indexOf(to), disk, line);
    this.listener?.({ from, to }, line);
  }
}
