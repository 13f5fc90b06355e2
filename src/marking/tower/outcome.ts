import type { JudgedReport, Report } from "../../judge/report.ts";
import type { Rules, RulesId } from "../../puzzle/rule-sets.ts";
import type { Timeline } from "../../puzzle/timeline.ts";
import type { Outcome } from "../outcome.ts";
import type { SourceKind } from "./evidence/source.ts";

/** What a pass rests on. */
export interface Tried {
  readonly sizes: readonly number[];
  /** Whether the program took these sizes from us, or has them written in. */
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
  /** What the program prints, where that has the opposite verdict to the moves in its lists. */
  readonly printed?: JudgedReport;
  /** The legal moves, up to the first illegal one. */
  readonly timeline: Timeline;
  /** The list is longer than its replay. */
  readonly cutShort?: boolean;
  readonly tried?: Tried;
  /** The smallest size that fails, where the program took its size from us. */
  readonly failsAt?: number;
}

/** The report of an outcome or of some moves, if its moves could be read. */
export const judged = ({ report }: Pick<TowerOutcome, "report">): JudgedReport | undefined =>
  report?.verdict === "unreadable" ? undefined : report;
