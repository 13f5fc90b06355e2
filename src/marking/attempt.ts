import type { JudgedReport, Report, Verdict } from "../judge/report.ts";
import type { Hop, Position } from "../puzzle/position.ts";
import { replay } from "../puzzle/rules.ts";
import { recorded, type Timeline } from "../puzzle/timeline.ts";
import type { Failure } from "../runner/run.ts";
import type { Trace } from "../trace/trace.ts";
import type { Mistake } from "./mistakes.ts";

/** What every way into the Code screen ends in. */
export interface Attempt {
  readonly verdict: Verdict | "error";
  readonly report?: Report;
  /** The legal moves, up to the first illegal one. */
  readonly timeline: Timeline;
  /** The list is longer than its replay. */
  readonly cutShort?: boolean;
  readonly trace?: Trace;
  readonly failure?: Failure;
  readonly mistakes: readonly Mistake[];
  readonly output?: string;
  /** Set where the program took its size from us: whether every size tried has passed. */
  readonly allSizesPass?: boolean;
}

/** The report of an attempt or a reading, if its moves could be read. */
export const judged = ({ report }: Pick<Attempt, "report">): JudgedReport | undefined =>
  report?.verdict === "unreadable" ? undefined : report;

export const timelineOf = (start: Position, hops: readonly Hop[]): Timeline =>
  recorded(start, replay(start, hops).moves);
