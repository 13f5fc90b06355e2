import type { JudgedReport, Report, Verdict } from "../judge/report.ts";
import { type Hop, type Move, type Position, withDisk } from "../puzzle/position.ts";
import { legalMove } from "../puzzle/rules.ts";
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

export const passes = ({ verdict }: Attempt): boolean => verdict === "optimal" || verdict === "solved";

/** The report of an attempt or a reading, if its moves could be read. */
export const judged = ({ report }: Pick<Attempt, "report">): JudgedReport | undefined =>
  report?.verdict === "unreadable" ? undefined : report;

export function timelineOf(start: Position, hops: readonly Hop[]): Timeline {
  const moves: Move[] = [];
  let position = start;
  for (const hop of hops) {
    const move = legalMove(position, hop);
    if (!move.ok) break;
    moves.push(move.value);
    position = withDisk(position, move.value.disk, hop.to);
  }
  return recorded(start, moves);
}
