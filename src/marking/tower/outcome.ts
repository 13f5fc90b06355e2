import type { JudgedReport, Report } from "../../judge/report.ts";
import type { Rules, RulesId } from "../../puzzle/rule-sets.ts";
import type { Timeline } from "../../puzzle/timeline.ts";
import type { Outcome } from "../outcome.ts";
import type { Moves, SourceKind } from "./evidence/source.ts";

/** What a pass rests on. */
export interface Tried {
  readonly sizes: readonly number[];
  /** Whether we chose these sizes, or the program has them written in. */
  readonly asked: boolean;
  /** The sizes that it was offered and did not solve. */
  readonly refused: readonly number[];
  /** The pegs that the towers reached, by the program's own names. */
  readonly reached: readonly string[];
  readonly recursed: boolean;
}

export interface TowerOutcome extends Outcome {
  readonly verdict: Exclude<Outcome["verdict"], "passed" | "failed">;
  readonly report?: Report;
  readonly rules?: Rules;
  /** Other rules, under which its moves are a shortest solution. */
  readonly shortestUnder?: RulesId;
  readonly source?: SourceKind;
  readonly rightOnly?: Moves["rightOnly"];
  /** The total that it prints, where that is not the number of its moves. */
  readonly wrongTotal?: number;
  /** The legal moves, up to the first illegal one. */
  readonly timeline: Timeline;
  /** The list is longer than its replay. */
  readonly cutShort?: boolean;
  readonly tried?: Tried;
  /** The smallest size that fails, where we chose the sizes. */
  readonly failsAt?: number;
  /** How we did, if not by its input: the line of the number that we changed, or a call that we made. */
  readonly variation?: { readonly line: number } | { readonly call: string };
  /** Its moves are written in the program, and not worked out. */
  readonly isTypedOut?: boolean;
  /** Why moves with no fault in them earn no pass: the tower is too small or too tall, or its size is not known. */
  readonly untried?: "small" | "tall" | "unsized";
}

/** The report of an outcome or of some moves, if its moves could be read. */
export const judged = ({ report }: Pick<TowerOutcome, "report">): JudgedReport | undefined =>
  report?.verdict === "unreadable" ? undefined : report;
