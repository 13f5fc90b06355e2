import type { Lang } from "../../i18n/lang.ts";
import { verdictText } from "../../i18n/report.ts";
import { passes } from "../../judge/report.ts";
import { judged, type TowerOutcome } from "../../marking/tower/outcome.ts";
import type { Peg } from "../../puzzle/position.ts";
import { lastPeg } from "../../puzzle/rule-sets.ts";
import { type Category, faultRow, type RowFacts } from "../marked.ts";
import { towerText } from "./text.ts";

/** "1–8", or "3, 5". */
function ranges(sizes: readonly number[]): string {
  const starts = sizes.filter((size) => !sizes.includes(size - 1));
  const ends = sizes.filter((size) => !sizes.includes(size + 1));
  return starts.map((start, index) => (start === ends[index] ? start : `${start}–${ends[index]}`)).join(", ");
}

function triedIn(outcome: TowerOutcome, lang: Lang): string {
  const text = towerText[lang].row;
  const { failsAt, tried, rules } = outcome;
  if (failsAt !== undefined) return text.failsAt(failsAt);
  const report = judged(outcome);
  if (!report) return "";
  const sized = (tried?.asked ? text.sizes : text.only)(ranges(tried?.sizes ?? [report.disks]));
  const { pegs } = report.read;
  const reached = tried?.reached ?? (passes(report) ? [pegs[report.to[0] as Peg]] : []);
  return reached.every((name) => name === pegs[lastPeg(rules)]) ? sized : text.endsOn(sized, reached);
}

function categoryOf(
  { verdict, rightOnly, mistakes, shortestUnder, isTypedOut, untried, wrongTotal }: TowerOutcome,
  isLoop: boolean,
): Category | undefined {
  if (rightOnly === "lists") return "misprinted";
  if (isTypedOut) return "typed-out";
  if (untried) return ({ small: "too-small", tall: "limit", unsized: "no-size" } as const)[untried];
  if (verdict === "optimal" && wrongTotal !== undefined) return "wrong-total";
  if (verdict === "optimal") return isLoop ? "right-by-loop" : "right";
  if (mistakes[0]) return mistakes[0].kind;
  if (shortestUnder) return "other-rules";
  return verdict === "solved" ? "long" : verdict === "error" || verdict === "ran" ? undefined : verdict;
}

function wordMoves(outcome: TowerOutcome, lang: Lang): string | undefined {
  const text = verdictText[lang];
  const { verdict, report, shortestUnder, rightOnly, source, wrongTotal } = outcome;
  const own = towerText[lang];
  if (rightOnly) return own.rightOnly[rightOnly];
  if (outcome.isTypedOut) return own.typedOut;
  if (outcome.untried) return own.untried[outcome.untried].why;
  if (report && wrongTotal !== undefined) return own.wrongTotal(wrongTotal, report.moves);
  if (shortestUnder) return text.shortestUnder(shortestUnder);
  if (!report) return undefined;
  if (report.verdict === "unreadable") return text.problem(report.problem);
  const caveats = source && report.read.list ? [] : text.caveats(report);
  return [...(verdict === "optimal" ? [] : [text.summary(report)]), ...caveats].join(" ").trim();
}

/** `sawRecursion` is about all the runs of a program, and is absent for pasted output. */
export function towerRow(outcome: TowerOutcome, sawRecursion: boolean | undefined, lang: Lang): RowFacts {
  const { mistakes, tried, faultyLine } = outcome;
  // A program that failed early, or moved one disk, may not have come as far as its recursion.
  const isLoop = sawRecursion === false && Boolean(tried?.sizes.some((disks) => disks > 1));
  const fault = faultRow(outcome, lang);
  return {
    category: categoryOf(outcome, isLoop) ?? fault?.category ?? "ran",
    title: outcome.untried && towerText[lang].untried[outcome.untried].title,
    recursed: isLoop ? false : sawRecursion || undefined,
    tried: triedIn(outcome, lang),
    line: faultyLine,
    detail: (mistakes[0] ? undefined : wordMoves(outcome, lang)) ?? fault?.detail ?? towerText[lang].row.ran,
  };
}
