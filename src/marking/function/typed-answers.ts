// How the answer of a function of C or C++ is read. It cannot always be returned.
import type { Answer, Run } from "../../runner/run.ts";
import type { Shapes } from "../../runner/syntax.ts";
import { NOTHING } from "../../runner/values.ts";
import type { FunctionSpec, Test } from "./spec.ts";
import { itemsOf, shortly, type Value } from "./value.ts";

/** The ways to part a line into items. A text may itself hold spaces, commas or brackets. */
const PARTINGS: readonly ((line: string) => string[])[] = [
  (line) => line.split(/[\s,[\]{}()]+/).filter(Boolean),
  (line) => line.split(/\s+/).filter(Boolean),
  (line) => [line.trim()],
  (line) => [line.replace(/ /g, "")],
];

/** What was printed, as a value like the task's answers: a list has an item a line, or all on one. */
function readAs(output: string, like: Value | undefined, parts: (line: string) => string[]): Value {
  const text = output.replace(/\r?\n$/, "");
  const [first] = itemsOf(like) ?? [];
  if (typeof like === "boolean" && /^\s*(?:[01]|true|false)\s*$/.test(text)) return /1|true/.test(text);
  if (typeof like === "number") return text.trim() && !Number.isNaN(Number(text)) ? Number(text) : text;
  if (first === undefined) return parts === PARTINGS[3] ? text.replace(/ /g, "") : text;
  const lines = output ? text.split("\n") : [];
  if (itemsOf(first)) return lines.map((line) => readAs(line, first, parts));
  // An empty line is an empty text.
  const items = lines.flatMap((line) => (line.trim() || typeof first !== "string" ? parts(line) : ""));
  return items.map((item) => readAs(item, first, parts));
}

/** Of a task's answers, the one that shows most of their form. */
const fullest = ({ tests }: FunctionSpec): Value | undefined =>
  tests
    .map(({ returns }) => returns)
    .reduce((most, one) => (JSON.stringify(one).length > JSON.stringify(most).length ? one : most));

const withoutEmpty = (value: Value | undefined): Value | undefined =>
  itemsOf(value)?.flatMap((item) => (itemsOf(item)?.length === 0 ? [] : [withoutEmpty(item) ?? item])) ??
  value;

/** The array as the function left it, without a place 0 that we added. */
function leftIn({ result }: Run, { args: [given] }: Test): Answer[] {
  const { changed } = result ?? {};
  const data = changed?.data as Value;
  const isPadded = Array.isArray(data) && data.length - 1 === itemsOf(given)?.length;
  return isPadded ? [{ data: data.slice(1), text: shortly(data.slice(1)) }] : changed ? [changed] : [];
}

/** Whether a failure may be ours: we cannot tell an answer from the words beside it, or C counts a text in bytes. */
export function mayBeMisread(run: Run, test: Test, { prints }: FunctionSpec): boolean {
  const hasWideText = /[^ -~]/.test(JSON.stringify(test.args));
  return Boolean(run.syntax.isTyped) && (hasWideText || (!prints && printsLabels(run, test)));
}

function printsLabels({ output, result }: Run, { args, returns }: Test): boolean {
  const known = JSON.stringify([args, returns]).replace(/:/g, "");
  const isOfNumbers = !known.includes('"');
  const marks = output.match(isOfNumbers ? /[\p{L}:：=]/gu : /[\p{L}\d:：=]/gu) ?? [];
  return (
    result !== undefined &&
    (result.text === NOTHING || !isOfNumbers) &&
    marks.some((mark) => !known.includes(mark))
  );
}

/** A `void` function answers in the array that it was given, or by printing. The likelier comes first. */
export function typedAnswers(run: Run, test: Test, { result: shape }: Shapes, spec: FunctionSpec): Answer[] {
  const { result, output } = run;
  if (!result) return [];
  const like = withoutEmpty(fullest(spec));
  const isFlag = (value: unknown): boolean => typeof value === "number" || typeof value === "boolean";
  // `return 0` is no answer where a text or a list is wanted.
  const returnsAnswer = shape !== "nothing" && (shape !== "number" || isFlag(like));
  const inPlace = leftIn(run, test).filter(({ data }) =>
    typeof like === "string" ? typeof data === "string" && !returnsAnswer : spec.mayChangeList,
  );
  if (returnsAnswer) {
    // C has long told truth by 0 and 1.
    const { data } = result;
    return [
      { ...result, data: !isFlag(data) ? data : typeof like === "boolean" ? Boolean(data) : Number(data) },
      ...inPlace,
    ];
  }
  const printed = PARTINGS.map((parts) => readAs(output, like, parts)).map((data) => ({
    text: shortly(data),
    data,
  }));
  if (output) return [...printed, ...inPlace];
  return inPlace.length > 0 ? inPlace : itemsOf(like) ? printed : [result];
}
