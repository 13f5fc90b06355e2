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
  /** Every answer is one line, so a free order can only be that of its items. */
  readonly isOneLine?: boolean;
  /** The task has decimals, so `2` may be printed for `2.0`. Otherwise numbers are text like any other. */
  readonly hasDecimals: boolean;
}

const [AROUND, WIDEST] = [2, 60];
const [OPENS, CLOSES, DEEPEST] = [/^[[({]/, /[\])}]$/, 4];
/** A bracket, a separator, or what lies between them. */
const PARTS = /[[\](){}]|([\s,;，、]+)|[^[\](){}\s,;，、]+/g;
const NUMBER = /(-?\d+(?:\.\d+)*(?:e[+-]?\d+)?)/i;

/** Without line ends, trailing spaces and trailing empty lines. */
export const linesOf = (text: string): string[] =>
  text.trim()
    ? text
        .trimEnd()
        .split(/\r\n?|\n/)
        .map((line) => line.trimEnd())
    : [];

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

/** Sorts the items of a line, and those inside their brackets down to so many levels. Separators keep their places. */
function itemsInOrder(line: string, levels: number, rules: Rules, isWhole = true): string {
  if (levels === 0) return line;
  const [items, gaps]: [string[], string[]] = [[""], []];
  let depth = 0;
  for (const [part, gap] of line.matchAll(PARTS)) {
    depth += Number(OPENS.test(part)) - Number(depth > 0 && CLOSES.test(part));
    if (gap && depth === 0) {
      gaps.push(gap);
      items.push("");
    } else items[items.length - 1] += part;
  }
  const inside = (item: string, left: number): string =>
    OPENS.test(item) && CLOSES.test(item)
      ? item[0] + itemsInOrder(item.slice(1, -1), left, rules, false) + item.slice(-1)
      : item;
  // Brackets round the whole line are no level of their own.
  if (isWhole && items.length === 1) return inside(line, levels);
  const inOrder = sorted(
    items.filter(Boolean).map((item) => inside(item, levels - 1)),
    rules,
  ).reverse();
  return items.map((item, at) => (item && inOrder.pop()) + (gaps[at] ?? "")).join("");
}

const lineUnder = (line: string, rules: Rules): string =>
  itemsInOrder(
    line,
    rules.order === "all" ? DEEPEST : Number(rules.order === "lines" && rules.isOneLine === true),
    rules,
  );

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
    at < heading ? !line || isLabel(line, wanted.join("")) : isLabelled(line, wanted[at - heading] as string),
  );
}

const unspaced = (text: string): string => text.replace(/\s/g, "");
const evenly = (line: string): string => line.trim().replace(/\s+/g, " ");

function kindOf(got: readonly string[], wanted: readonly string[], rules: Rules): Difference["kind"] {
  const isSameWhen = (change: (line: string) => string, hasDecimals = rules.hasDecimals): boolean =>
    isSame(got.map(change).filter(Boolean), wanted.map(change).filter(Boolean), { ...rules, hasDecimals });
  // Two numbers that were run together would be compared as one, so with a tolerance a space stays between them.
  const isSpacing = (): boolean =>
    isSameWhen(evenly) ||
    isSameWhen((line) => evenly(line).replace(/(\D) | (?=\D)/g, "$1")) ||
    isSameWhen(unspaced, false) ||
    unspaced(got.join("")) === unspaced(wanted.join(""));
  if (got.length === 0) return "nothing";
  if (isSame(got, wanted, { ...rules, order: "lines" })) return "order";
  if (isSpacing()) return "spacing";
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

export function rulesOf(spec: Printing): Rules {
  const { tests, order = "fixed" } = spec;
  const outputs = (): string[] => tests.map(({ returns }) => String(returns).trim());
  const rules = known.get(spec) ?? {
    order,
    isOneLine: outputs().every((output) => !output.includes("\n")),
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
