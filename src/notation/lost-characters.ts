// A pipe that knows only ASCII, as in Windows PowerShell, turns every other character into "?".

import { type Cause, excerpt, passes, type Report, unreadable } from "../judge/report.ts";
import { rulesNamed } from "../puzzle/rule-sets.ts";
import { isTowerTotal } from "../puzzle/solvers/shortest.ts";
import type { Line } from "./lines.ts";
import { normalized, quoted } from "./tokens.ts";

/** Question marks that end a word are a question's own. */
const QUESTION = /[a-z]{2} ?\?+/gi;
const LOST = /\?(?=\?|[a-z\d])|[\s?]\?/gi;
/** Fewer could be someone's punctuation. */
const FEWEST_LOST = 3;
/** These hold whatever the lost words said. */
const CERTAIN: readonly Cause[] = ["binary", "line-too-long", "source-code", "crash"];

/** The lines in which question marks stand for other characters. */
export function linesWithLosses(lines: readonly Line[]): Line[] {
  const marked = lines.filter(({ text }) => text.includes("?"));
  if (marked.length === 0 || lines.some(({ text }) => /[^\p{ASCII}\ufeff]/u.test(text))) return [];
  const losses = marked.map(({ text }) => quoted(text).replace(QUESTION, "").match(LOST)?.length ?? 0);
  const total = losses.reduce((sum, count) => sum + count, 0);
  return total >= FEWEST_LOST ? marked.filter((_, index) => losses[index]) : [];
}

/** The report, unless the lost words could change it. They told a title from a move, and "from" from "to". */
export function despiteLosses(report: Report, lost: readonly Line[]): Report {
  const doubtful = lost.find((line) => couldChange(report, line));
  return doubtful
    ? unreadable("lost-characters", { line: doubtful.line, text: excerpt(quoted(doubtful.text)) })
    : report;
}

function couldChange(report: Report, { text, line }: Line): boolean {
  if (report.verdict === "unreadable") return !CERTAIN.includes(report.problem.cause);
  if (!passes(report)) return true;
  // Legal moves that finish a tower are no accident, but a title or a total may have named a taller one.
  const { disks, moves, read } = report;
  const isSize = (number: number): boolean => line < read.first.line && number > disks && number !== moves;
  const isTotal = (number: number): boolean =>
    number > moves && isTowerTotal(number, rulesNamed(report.rules));
  const numbers = normalized(text).match(/\d+/g)?.map(Number) ?? [];
  return read.disksBy !== "option" && numbers.some((number) => isSize(number) || isTotal(number));
}
