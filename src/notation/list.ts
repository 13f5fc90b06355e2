import { Judge } from "../judge/judge.ts";
import { type Cause, excerpt, type Place, Unreadable } from "../judge/report.ts";
import type { Demands, Judgement } from "../judge/verdict.ts";
import { ALL_PEGS, type Hop, type Peg, tower } from "../puzzle/position.ts";
import { MOST_DISKS, usualPuzzle } from "../puzzle/puzzle.ts";
import { fewestMoves } from "../puzzle/solvers/shortest.ts";
import { claimsAbout, statedStart, statementsOf } from "./claims.ts";
import type { Written } from "./columns.ts";
import type { Entry } from "./entries.ts";
import type { Statement } from "./statements.ts";
import { GOAL } from "./words.ts";

export const hopOf = ({ from, to }: Written): Hop => ({
  from: ALL_PEGS[from] as Peg,
  to: ALL_PEGS[to] as Peg,
});
export const placeOf = ({ line, text }: Entry): Required<Place> => ({ line, text: excerpt(text) });

/** A list's verdict by its own claims, and at the size that the caller demands. */
export interface Outcome {
  readonly list: List;
  readonly own: Judgement;
  readonly demanded: Judgement;
  /** A line on which the verdict depends, and which cannot be read for certain. */
  readonly doubt?: Unreadable;
  readonly stated: boolean;
}

/** One list of a text: its header, its moves or boards as observations, and the first line that casts doubt on it. */
export class List {
  readonly judge: Judge;
  readonly header: readonly Statement[];
  /** Its moves, as far as the caller wants them. */
  readonly moves: (Hop & { readonly line: number })[] = [];
  /** On how many lines its moves were seen to stand. */
  lines = 0;
  /** A move after a finished tower and a break, which may have begun another list. */
  restart: Entry | undefined;
  private lastLine = 0;
  private doubt: Unreadable | undefined;

  constructor(
    readonly first: Entry,
    private readonly above: readonly Entry[],
    private readonly demands: Demands,
    keep: number,
  ) {
    this.header = statementsOf(above);
    const start = statedStart(this.header);
    if (first.style?.ordered === false && (demands.from ?? demands.to) !== undefined)
      throw new Unreadable("unknown-peg-order");
    const from = demands.from ?? (start && demands.to?.[0] !== start ? tower(1, start) : undefined);
    this.judge = new Judge(
      { ...demands, from },
      (hop, line) => this.moves.length < keep && this.moves.push({ ...hop, line }),
    );
  }

  get count(): number {
    return this.judge.referee?.moves ?? 0;
  }

  /** The step number that its next move should have, if its moves are numbered. */
  get nextStep(): number {
    return (this.first.step ?? Number.NaN) + this.count;
  }

  see(entry: Entry): void {
    const { move, piles, line } = entry;
    if (line !== this.lastLine) this.lines++;
    this.lastLine = line;
    if (move) this.judge.see({ kind: "move", ...hopOf(move), disk: move.disk, line });
    else if (piles && !this.doubt && !this.judge.see({ kind: "position", piles, line }))
      this.suspect("not-one-move", entry);
  }

  /** Nothing after an illegal move can change the verdict, unless it shows that this is another puzzle. */
  suspect(cause: Cause, entry: Entry): void {
    if (!this.judge.fault() || cause === "fourth-peg") this.doubt ??= new Unreadable(cause, placeOf(entry));
  }

  close(below: readonly Entry[]): Outcome {
    const { judge, demands } = this;
    const shown = judge.verdict({}, "own");
    if (!shown) throw this.doubt ?? new Unreadable("no-moves");
    const claims = claimsAbout(this.header, statementsOf(below), shown, demands.rules);
    if (claims.some(({ disks = 0 }) => disks > MOST_DISKS) && demands.disks === undefined)
      throw new Unreadable("too-many-disks");
    const [claim = {}] = claims;
    // In a list of bare numbers, a small one that is neither the size nor the total is what is left of a move.
    const total = fewestMoves(usualPuzzle(Math.min(claim.disks ?? 0, MOST_DISKS), demands.rules));
    const explained = [shown.moves, claim.disks, Number(total) || undefined];
    const lost = [...this.above, ...below].find(
      ({ statement }) => (statement?.alone ?? 4) <= 3 && !explained.includes(statement?.alone),
    );
    if (lost && this.first.style?.bare) this.suspect("damaged-move", lost);
    if (this.restart && shown.verdict !== "optimal")
      this.doubt ??= new Unreadable("several-lists", placeOf(this.restart));
    // Which hops are forbidden depends on where each peg stands, and "goal" does not say that.
    const { ordered = true, pegs = [] } = this.first.style ?? {};
    if (
      shown.illegal?.reason.code === "forbidden" &&
      (!ordered || pegs.some((name) => GOAL.has(name.toLowerCase())))
    )
      this.doubt ??= new Unreadable("unknown-peg-order");
    const [own, ...others] = claims.map(
      (one) =>
        judge.verdict({ ...one, disks: one.disks && Math.min(one.disks, MOST_DISKS) }, "own") as Judgement,
    ) as [Judgement];
    const other = (others as Judgement[]).find(({ verdict }) => verdict !== own.verdict);
    const about =
      other && demands.disks === undefined
        ? [...this.above, ...below].find(({ statement }) => statement?.size === other.disks)
        : undefined;
    return {
      list: this,
      own,
      demanded: demands.disks === undefined ? own : (judge.verdict({ goal: claim.goal }) as Judgement),
      doubt: this.doubt ?? (about && new Unreadable("size-in-doubt", placeOf(about))),
      stated: claim.disks !== undefined || this.first.piles !== undefined,
    };
  }
}
