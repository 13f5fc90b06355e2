// Compares what a program printed with what it should print, as judges do.
import type { Job, Run } from "../../runner/run.ts";
import { within } from "../../trace/names.ts";
import type { FunctionSpec, Test } from "../function/spec.ts";
import { isClose, type Order } from "../function/value.ts";

/** A few lines of one output. `first` and `at` are numbers of lines, and `at` is absent where no line is at fault. */
export interface Excerpt {
  readonly first: number;
  readonly lines: readonly string[];
  readonly at?: number;
  readonly hasMore: boolean;
}

export interface Difference {
  /** Each but the last two is the only difference. */
  readonly kind: "order" | "spacing" | "case" | "label" | "nothing" | "other";
  readonly expected: Excerpt;
  readonly got: Excerpt;
}

export interface Rules {
  readonly order: Order;
  /** The task has decimals, so `2` may be printed for `2.0`. Otherwise numbers are text like any other. */
  readonly hasDecimals: boolean;
}

const [AROUND, WIDEST] = [2, 60];
const NUMBER = /(-?\d+(?:\.\d+)*(?:e[+-]?\d+)?)/i;

/** Without line ends, trailing spaces and trailing empty lines. */
export const linesOf = (text: string): string[] =>
  text.trim()
    ? text
        .trimEnd()
        .split(/\r\n?|\n/)
        .map((line) => line.trimEnd())
    : [];

const wordsOf = (line: string): string[] => line.trim().split(/\s+/);

function isSameLine(got: string | undefined, wanted: string | undefined, { hasDecimals }: Rules): boolean {
  if (got === wanted || !hasDecimals || got === undefined || wanted === undefined) return got === wanted;
  const [ours, theirs] = [wanted.split(NUMBER), got.split(NUMBER)];
  const isSamePart = (part: string, other: string, at: number): boolean =>
    part === other || (at % 2 === 1 && /[.e]/i.test(part + other) && isClose(Number(other), Number(part)));
  return (
    ours.length === theirs.length && ours.every((part, at) => isSamePart(part, theirs[at] as string, at))
  );
}

/** Equal for texts that are the same, so that sorting by it pairs them. */
const keyOf = (text: string, { hasDecimals }: Rules): string =>
  hasDecimals
    ? text
        .split(NUMBER)
        .map((part, at) => (at % 2 && Math.abs(Number(part)) < 1e9 ? Number(part).toFixed(4) : part))
        .join("")
    : text;

const sorted = (texts: readonly string[], rules: Rules): string[] =>
  texts
    .map((text) => [keyOf(text, rules), text] as const)
    .sort(([one], [other]) => (one < other ? -1 : Number(one > other)))
    .map(([, text]) => text);

const lineUnder = (line: string, rules: Rules): string =>
  rules.order === "all" ? sorted(wordsOf(line), rules).join(" ") : line;

function isSame(got: readonly string[], wanted: readonly string[], rules: Rules): boolean {
  const inOneOrder = (lines: readonly string[]): readonly string[] =>
    rules.order === "fixed"
      ? lines
      : sorted(
          lines.map((line) => lineUnder(line, rules)),
          rules,
        );
  if (got.length !== wanted.length) return false;
  const ours = inOneOrder(wanted);
  return inOneOrder(got).every((line, at) => isSameLine(line, ours[at], rules));
}

/** Words such as "not" before an answer are no label, so a label either ends as one or stands before figures. */
function isLabel(label: string, answer: string): boolean {
  const endsAsOne = /[:：=?？>]\s*$/.test(label);
  return endsAsOne || (/\p{L}\s*$/u.test(label) && !/\p{L}/u.test(answer));
}

function hasOnlyLabels(got: readonly string[], wanted: readonly string[], rules: Rules): boolean {
  const heading = got.length - wanted.length;
  if (heading < 0 || wanted.length === 0) return false;
  const isLabelled = (line: string, answer: string): boolean =>
    isSameLine(line, answer, rules) ||
    [...line.slice(0, 200)].some(
      (_, at) => isSameLine(line.slice(at), answer, rules) && isLabel(line.slice(0, at), answer),
    );
  return got.every((line, at) =>
    at < heading ? isLabel(line, wanted.join("")) : isLabelled(line, wanted[at - heading] as string),
  );
}

function kindOf(got: readonly string[], wanted: readonly string[], rules: Rules): Difference["kind"] {
  const isSameWhen = (change: (line: string) => string): boolean =>
    isSame(got.map(change).filter(Boolean), wanted.map(change).filter(Boolean), rules);
  const unspaced = (text: string): string => text.replace(/\s/g, "");
  if (got.length === 0) return "nothing";
  if (isSame(got, wanted, { ...rules, order: wanted.length > 1 ? "lines" : "all" }))
    return isSameWhen(unspaced) ? "spacing" : "order";
  if (isSameWhen(unspaced) || unspaced(got.join("")) === unspaced(wanted.join(""))) return "spacing";
  if (isSameWhen((line) => line.toLowerCase())) return "case";
  return hasOnlyLabels(got, wanted, rules) ? "label" : "other";
}

/** The place of the first line that the other output lacks, or -1. */
function firstUnmatched(lines: readonly string[], others: readonly string[], rules: Rules): number {
  if (rules.order === "fixed") return lines.findIndex((line, at) => !isSameLine(line, others[at], rules));
  const left = new Map<string, number>();
  const take = (line: string, count: number): number => {
    const key = keyOf(lineUnder(line, rules), rules);
    return left.set(key, (left.get(key) ?? 0) - count).get(key) as number;
  };
  for (const line of others) take(line, -1);
  return lines.findIndex((line) => take(line, 1) < 0);
}

function excerptOf(lines: readonly string[], others: readonly string[], rules: Rules): Excerpt {
  const at = firstUnmatched(lines, others, rules);
  const first = Math.max(0, (at < 0 ? lines.length : at) - AROUND);
  const end = first + 2 * AROUND + 1;
  // A long line is shown from near its first difference.
  const [line = "", other = ""] = [lines[at], rules.order === "fixed" ? others[at] : ""];
  let alike = 0;
  while (alike < line.length && line[alike] === other[alike]) alike++;
  const start = alike > WIDEST / 2 ? alike - WIDEST / 4 : 0;
  const shown = (one: string, index: number): string =>
    within(first + index === at && start > 0 ? `…${one.slice(start)}` : one, WIDEST);
  return {
    first: first + 1,
    lines: lines.slice(first, end).map(shown),
    at: at < 0 ? undefined : at + 1,
    hasMore: end < lines.length,
  };
}

export function compareOutput(printed: string, expected: string, rules: Rules): Difference | undefined {
  const [got, wanted] = [linesOf(printed), linesOf(expected)];
  if (isSame(got, wanted, rules)) return undefined;
  return {
    kind: kindOf(got, wanted, rules),
    expected: excerptOf(wanted, got, rules),
    got: excerptOf(got, wanted, rules),
  };
}

type Printing = Pick<FunctionSpec, "tests" | "order">;
const known = new WeakMap<Printing, Rules>();

/** Where every answer is one line, a free order can only be that of its items. */
export function rulesOf(spec: Printing): Rules {
  const { tests, order = "fixed" } = spec;
  const outputs = (): string[] => tests.map(({ returns }) => String(returns).trim());
  const rules = known.get(spec) ?? {
    order: order === "lines" && outputs().every((output) => !output.includes("\n")) ? "all" : order,
    hasDecimals: outputs().some((output) => /\d\.\d/.test(output)),
  };
  known.set(spec, rules);
  return rules;
}

/** For a test whose `returns` is the output. */
export const differenceOf = (
  { stdout = "" }: Run,
  { returns }: Test,
  spec: Printing,
): Difference | undefined => compareOutput(stdout, String(returns), rulesOf(spec));

/** With room for trailing spaces in the longest right output. */
export const judgedJob = (tests: readonly Test[]): Job["judged"] => ({
  room: 2 * Math.max(0, ...tests.map(({ returns }) => String(returns).length)),
});
