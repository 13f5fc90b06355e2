import { Judge } from "../judge/judge.ts";
import { type Cause, MOST_AFTER_ILLEGAL, Unreadable } from "../judge/report.ts";
import type { Claims, Demands, Judgement } from "../judge/verdict.ts";
import { ALL_PEGS, type Hop, type Peg, tower } from "../puzzle/position.ts";
import { MOST_DISKS, usualPuzzle } from "../puzzle/puzzle.ts";
import { fewestMoves } from "../puzzle/solvers/shortest.ts";
import { claimsAbout, statedStart, statementsOf } from "./claims.ts";
import type { WrittenMove } from "./columns.ts";
import { type Entry, placeOf } from "./entries.ts";
import type { Statement } from "./statements.ts";
import { GOAL } from "./words.ts";

export const hopOf = ({ from, to }: WrittenMove): Hop => ({
  from: ALL_PEGS[from] as Peg,
  to: ALL_PEGS[to] as Peg,
});

/** In a list of bare numbers, a small one on its own may be what is left of a move. */
export const mayBeHalfAMove = ({ statement }: Entry, { style }: Entry): boolean =>
  Boolean(style?.isOnlyNumbers) && (statement?.loneNumber ?? Infinity) <= 3;

/** A list's verdict by its own claims, and at the size that the caller demands. */
export interface Outcome {
  readonly list: List;
  readonly own: Judgement;
  readonly demanded: Judgement;
  readonly hasStatedSize: boolean;
}

/** One list of a text: its header, its moves or boards, and the first line that casts doubt on it. */
export class List {
  readonly judge: Judge;
  readonly header: readonly Statement[];
  /** Its moves, as far as the caller wants them. */
  readonly moves: (Hop & { readonly line: number })[] = [];
  /** On how many lines its moves were seen to stand. */
  lineCount = 0;
  /** A move after a finished tower and a break, which may have begun another list. */
  restart: Entry | undefined;
  doubt: Unreadable | undefined;
  private lastLine = 0;

  constructor(
    /** Among the text's lists, from 1. */
    readonly number: number,
    readonly first: Entry,
    readonly above: readonly Entry[],
    private readonly demands: Demands,
    keep: number,
  ) {
    this.header = statementsOf(above);
    if (first.style?.hasKnownOrder === false && (demands.from ?? demands.to) !== undefined)
      throw new Unreadable("unknown-peg-order");
    const start = statedStart(this.header);
    const from = demands.from ?? (start && demands.to?.[0] !== start ? tower(1, start) : undefined);
    this.judge = new Judge(
      { ...demands, from },
      (hop, line) => this.moves.length < keep && this.moves.push({ ...hop, line }),
    );
  }

  get moveCount(): number {
    return this.judge.referee?.moves ?? 0;
  }

  /** The step number that its next move should have, if its moves are numbered. */
  get nextStep(): number {
    return (this.first.step ?? Number.NaN) + this.moveCount;
  }

  /** Whether the limit on counting after an illegal move is reached at this line. */
  isPastLimit(line: number): boolean {
    const fault = this.judge.fault();
    return (
      fault !== undefined && Math.max(line - fault.line, this.moveCount - fault.move) > MOST_AFTER_ILLEGAL
    );
  }

  play(entry: Entry): void {
    const { move, piles, line } = entry;
    if (line !== this.lastLine) this.lineCount++;
    this.lastLine = line;
    if (move) this.judge.see({ kind: "move", ...hopOf(move), disk: move.disk, line });
    else if (piles && !this.doubt && !this.judge.see({ kind: "position", piles, line }))
      this.castDoubt("not-one-move", entry);
  }

  /** Nothing after an illegal move can change the verdict, unless it shows that this is another puzzle. */
  castDoubt(cause: Cause, entry: Entry): void {
    if (!this.judge.fault() || cause === "fourth-peg") this.doubt ??= new Unreadable(cause, placeOf(entry));
  }

  close(below: readonly Entry[]): Outcome {
    const { judge, demands, first } = this;
    const byMoves = judge.verdict({}, "own");
    if (!byMoves) throw this.doubt ?? new Unreadable("no-moves");
    const claims = claimsAbout(this.header, statementsOf(below), byMoves, demands.rules);
    const isSizeOpen = demands.disks === undefined;
    if (isSizeOpen && claims.some(({ disks = 0 }) => disks > MOST_DISKS))
      throw new Unreadable("too-many-disks");
    const [own, ...others] = claims.map(
      ({ disks, goal }) =>
        judge.verdict({ disks: disks && Math.min(disks, MOST_DISKS), goal }, "own") as Judgement,
    ) as [Judgement, ...Judgement[]];
    const { disks, goal } = claims[0] as Claims;
    const notes = [...this.above, ...below];

    const total = disks && Number(fewestMoves(usualPuzzle(Math.min(disks, MOST_DISKS), demands.rules)));
    const halfMove = notes.find(
      (note) =>
        mayBeHalfAMove(note, first) && ![byMoves.moves, disks, total].includes(note.statement?.loneNumber),
    );
    if (halfMove) this.castDoubt("damaged-move", halfMove);
    if (this.restart && byMoves.verdict !== "optimal")
      this.doubt ??= new Unreadable("several-lists", placeOf(this.restart));
    // Which hops are forbidden depends on where each peg stands, and "goal" does not say that.
    const { hasKnownOrder = true, pegs = [] } = first.style ?? {};
    const hasPlaces = hasKnownOrder && !pegs.some((name) => GOAL.has(name.toLowerCase()));
    if (byMoves.illegal?.reason.code === "forbidden" && !hasPlaces)
      this.doubt ??= new Unreadable("unknown-peg-order");
    const other = isSizeOpen && others.find(({ verdict }) => verdict !== own.verdict);
    const otherSize = other && notes.find(({ statement }) => statement?.size === other.disks);
    if (otherSize) this.doubt ??= new Unreadable("size-in-doubt", placeOf(otherSize));

    const demanded = isSizeOpen ? own : (judge.verdict({ goal }) as Judgement);
    return { list: this, own, demanded, hasStatedSize: disks !== undefined || first.piles !== undefined };
  }
}
