import type { Lang } from "../../../i18n/lang.ts";
import { mistakeText } from "../../../i18n/mistakes/mistake-text.ts";
import { explainError, wordFailure, wordMistake } from "../../../i18n/mistakes/wording.ts";
import { obstacleText } from "../../../i18n/obstacles.ts";
import { verdictText } from "../../../i18n/report.ts";
import { passes } from "../../../judge/report.ts";
import { isAttempt, judged } from "../../../marking/attempt.ts";
import type { Finding, Mark } from "../../../marking/mark-homework.ts";
import type { Peg } from "../../../puzzle/position.ts";
import { lastPeg } from "../../../puzzle/rule-sets.ts";
import { findingText } from "./finding-text.ts";
import type { Trouble } from "./kinds.ts";
import { markingText } from "./text.ts";

/** A row in words, for the table, the summary and the CSV alike. */
export interface Worded {
  readonly verdict: string;
  readonly title: string;
  readonly tone: "good" | "bad" | "open";
  readonly tried: string;
  readonly recursion: string;
  readonly finding: Finding;
  readonly mistake: string;
  readonly line?: number;
  readonly detail: string;
}

/** "1–8", or "3, 5". */
function ranges(sizes: readonly number[]): string {
  const starts = sizes.filter((size) => !sizes.includes(size - 1));
  const ends = sizes.filter((size) => !sizes.includes(size + 1));
  return starts.map((start, index) => (start === ends[index] ? start : `${start}–${ends[index]}`)).join(", ");
}

function triedIn({ outcome, tested = 0 }: Mark, lang: Lang): string {
  const { tried } = markingText[lang];
  if ("tests" in outcome)
    return outcome.failing
      ? tried.failsTest(tested, outcome.tests, outcome.failing.call)
      : tested > 0
        ? tried.tests(tested)
        : "";
  if (!isAttempt(outcome)) return "";
  if (outcome.failsAt !== undefined) return tried.failsAt(outcome.failsAt);
  const report = judged(outcome);
  if (!report) return "";
  const sizes = outcome.tried?.sizes ?? [report.disks];
  const sized = (outcome.tried?.asked ? tried.sizes : tried.only)(ranges(sizes));
  const { pegs } = report.read;
  const reached = outcome.tried?.reached ?? (passes(report) ? [pegs[report.to[0] as Peg]] : []);
  return reached.every((name) => name === pegs[lastPeg(outcome.rules)])
    ? sized
    : tried.endsOn(sized, reached);
}

function detailOf({ outcome, finding }: Mark, lang: Lang): string {
  const [text, own] = [verdictText[lang], markingText[lang]];
  const { mistakes, failure, verdict } = outcome;
  if (mistakes[0]) return wordMistake(mistakes[0], lang);
  if (isAttempt(outcome)) {
    const { report, shortestUnder, printed } = outcome;
    if (printed) return mistakeText[lang].printedOtherwise(printed.firstIllegal);
    if (shortestUnder) return text.shortestUnder(shortestUnder);
    if (report?.verdict === "unreadable") return text.problem(report.problem);
    if (report)
      return [
        verdict === "optimal" ? "" : text.summary(report),
        ...(outcome.source && report.read.list ? [] : text.caveats(report)),
      ]
        .join(" ")
        .trim();
  }
  if (finding === "wants-input" || finding === "ran") return own.open[finding];
  if (failure && verdict !== "passed")
    return "message" in failure
      ? (explainError(failure.message, lang) ?? failure.message)
      : wordFailure(failure, lang);
  const failing = "failing" in outcome ? outcome.failing : undefined;
  return failing?.got ? own.wrongAnswer(failing.call, failing.got, failing.expected) : "";
}

export function worded(result: Mark | Trouble, lang: Lang): Worded {
  const text = markingText[lang];
  const names = { ...verdictText[lang].names, ...text.verdicts };
  const isOurs = result === "not-included" || result === "unsupported";
  if (typeof result === "string")
    return {
      verdict: "unreadable",
      title: isOurs ? findingText[lang].ran : names.unreadable,
      tone: "open",
      tried: "",
      recursion: "",
      finding: "unreadable",
      mistake: findingText[lang][isOurs ? "ran" : "unreadable"],
      detail: isOurs ? obstacleText[lang][result] : text.troubles[result],
    };

  const { outcome, finding, recursed } = result;
  const { verdict } = outcome;
  const report =
    isAttempt(outcome) && outcome.output === undefined && !outcome.source ? outcome.report : undefined;
  return {
    verdict,
    title: names[verdict],
    tone: /optimal|solved|passed/.test(verdict) ? "good" : /ran|unreadable/.test(verdict) ? "open" : "bad",
    tried: triedIn(result, lang),
    recursion: recursed === undefined ? "" : recursed ? text.yes : text.no,
    finding,
    mistake: findingText[lang][finding],
    line:
      report?.verdict === "unreadable"
        ? report.problem.line
        : (report?.illegal?.line ?? (verdict === "passed" ? undefined : outcome.faultyLine)),
    detail: detailOf(result, lang),
  };
}
