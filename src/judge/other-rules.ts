import { isWithinReach } from "../puzzle/puzzle.ts";
import { CLASSIC, RULE_SETS } from "../puzzle/rule-sets.ts";
import { type Cause, passes, type Report, unreadable } from "./report.ts";
import type { Demands } from "./verdict.ts";

const SAME_UNDER_ANY_RULES: readonly Cause[] = [
  "empty",
  "binary",
  "line-too-long",
  "source-code",
  "crash",
  "too-many-disks",
];

/**
 * Adds the rules under which a failed attempt is a shortest solution, by judging it again. Only a forbidden hop, or
 * a peg that was not understood, can be right under others. An attempt that only runs long is told by its verdict.
 */
export function withOtherRules(
  report: Report,
  demands: Demands,
  judgeAgain: (demands: Demands) => Report,
): Report {
  const { rules: own = CLASSIC, from, to } = demands;
  const cause = report.verdict === "unreadable" ? report.problem.cause : undefined;
  if (passes(report) || (cause && SAME_UNDER_ANY_RULES.includes(cause))) return report;
  const mayBeForbidden =
    cause === "unknown-peg-order" ||
    (report.verdict === "illegal" && report.illegal?.reason.code === "forbidden");

  for (const rules of RULE_SETS) {
    const hasMorePegs = rules.pegs.length > own.pegs.length;
    const isTried =
      rules !== own &&
      (hasMorePegs || mayBeForbidden) &&
      [from, to].every((end) => !end || isWithinReach({ from: end, to: end, rules }));
    const other = isTried ? judgeAgain({ ...demands, rules }) : undefined;
    // Two disks need no fourth peg, so their list shows none.
    if (other?.verdict !== "optimal" || (hasMorePegs && !cause && other.disks < 3)) continue;
    const shortestUnder = rules.id;
    // Whatever was made of a list with a peg too many, it was misread.
    if (hasMorePegs)
      return { ...(cause === "fourth-peg" ? report : unreadable("fourth-peg")), shortestUnder };
    if (report.verdict === "unreadable") return { ...report, shortestUnder };
    // The replay stopped before it had seen every disk.
    const whole = judgeAgain({ ...demands, disks: other.disks });
    return { ...(whole.verdict === "illegal" ? whole : report), read: report.read, shortestUnder };
  }
  return report;
}
