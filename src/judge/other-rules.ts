import { isWithinReach } from "../puzzle/puzzle.ts";
import { CLASSIC, RULE_SETS } from "../puzzle/rule-sets.ts";
import type { Cause, Report } from "./report.ts";
import type { Demands } from "./verdict.ts";

/** Other rules would not mend these. */
const HOPELESS: readonly Cause[] = [
  "empty",
  "binary",
  "line-too-long",
  "source-code",
  "crash",
  "too-many-disks",
];

/**
 * Adds the rules under which a failed attempt is a shortest solution, by judging it again. Only a forbidden hop, or
 * a line that was not understood, can be right under others. An attempt that only runs long is told by its verdict.
 */
export function withOtherRules(
  report: Report,
  demands: Demands,
  judgeAgain: (demands: Demands) => Report | undefined,
): Report {
  const { rules: own = CLASSIC, from, to } = demands;
  const isUnread =
    report.verdict === "unreadable"
      ? !HOPELESS.includes(report.problem.cause)
      : /illegal|incomplete/.test(report.verdict) && report.read.ignoredLines > 0;
  const isForbidden = report.verdict === "illegal" && report.illegal?.reason.code === "forbidden";
  const other = RULE_SETS.find(
    (rules) =>
      rules !== own &&
      (rules.pegs.length > own.pegs.length ? isUnread : isForbidden) &&
      [from, to].every((end) => !end || isWithinReach({ from: end, to: end, rules })) &&
      judgeAgain({ ...demands, rules })?.verdict === "optimal",
  );
  return other ? { ...report, shortestUnder: other.id } : report;
}
