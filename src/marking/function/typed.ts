// How a test is put to a function of C or C++, whose parameters have types, and how its answer is read.
import type { Answer, Run } from "../../runner/run.ts";
import type { Definition, Shape, Syntax } from "../../runner/syntax.ts";
import { NOTHING } from "../../runner/values.ts";
import type { Form, FunctionSpec, Test } from "./spec.ts";
import { asLists, shortly, type Value } from "./value.ts";

type Shapes = NonNullable<Definition["shapes"]>;

const itemsOf = (value: Value | undefined): readonly Value[] | undefined => {
  const items = asLists(value ?? null);
  return Array.isArray(items) ? items : undefined;
};

function takes(shape: Shape | undefined, value: Value): boolean {
  const items = itemsOf(value);
  if (shape === "other") return true;
  if (typeof value === "string")
    return /^(?:text|chars)$/.test(shape ?? "") || (shape === "char" && value.length === 1);
  if (items)
    return (
      /^(?:list|array|grid)$/.test(shape ?? "") ||
      (shape === "chars" && items.every((one) => typeof one === "string"))
    );
  if (typeof value !== "object" || (value && "$int" in value))
    return shape === "number" || shape === "counter";
  return shape === "node";
}

/** An array of C has no length of its own, so that is passed after it, before it, or at the end. */
function formsWithLengths({ params }: Shapes, example: readonly Value[], hasWidth: boolean): Form[] {
  const arrays = params.filter((shape) => /^(?:list|array|grid)$/.test(shape));
  const lists = example.flatMap((value, at) => (itemsOf(value) ? at : []));
  function sizesOf(value: Value, at: number): Value[] {
    const shape = arrays[lists.indexOf(at)];
    const rows = itemsOf(value) ?? [];
    const width = itemsOf(rows[0])?.length ?? String(rows[0] ?? "").length;
    return shape === "grid" && hasWidth
      ? [rows.length, width]
      : shape === "list" || !shape
        ? []
        : [rows.length];
  }
  const layouts: Form["argsOf"][] = [
    (args) => args.flatMap((value, at) => [value, ...sizesOf(value, at)]),
    (args) => args.flatMap((value, at) => [...sizesOf(value, at), value]),
    (args) => [...args, ...args.flatMap(sizesOf)],
  ];
  return example.flatMap(sizesOf).length > 0 ? layouts.map((argsOf) => ({ argsOf })) : [];
}

/** With a place 0 that is not used. */
const FROM_ONE = [[], [1]].map(
  (first): Form => ({
    argsOf: ([items]) => [[0, ...(itemsOf(items) ?? [])], ...first, itemsOf(items)?.length ?? 0],
  }),
);

/** Those ways to call a function that fit its types. `untyped` are the ones that any language has. */
export function typedForms(
  { shapes, required }: Definition,
  untyped: readonly Form[],
  spec: FunctionSpec,
  { countsFromOne }: Syntax,
): Form[] {
  const { example, tests } = spec;
  const params = shapes?.params ?? [];
  const given = [example, ...tests.map(({ args }) => args)];
  // Without its length, the function has that from a global, which no test sets.
  const lacksLength = ({ argsOf }: Form): boolean =>
    params.some(
      (shape, at) =>
        /^(?:array|grid)$/.test(shape) &&
        argsOf(example).length === example.length &&
        !example.some((_, other) =>
          given
            .map(argsOf)
            .every((args) => [0, 1].includes(Number(itemsOf(args[at])?.length) - Number(args[other]))),
        ),
    );
  const isFromOne = countsFromOne && params.includes("array");
  const stated = shapes
    ? [true, false].flatMap((hasWidth) => formsWithLengths(shapes, example, hasWidth))
    : [];
  const fitting = [...stated, ...untyped, ...(isFromOne && example.length === 1 ? FROM_ONE : [])].filter(
    ({ argsOf }) => {
      const args = argsOf(example);
      return (
        args.length >= required &&
        args.length <= params.length &&
        args.every((value, at) => takes(params[at], value))
      );
    },
  );
  const keys = fitting.map(({ argsOf }) => JSON.stringify(given.slice(0, 20).map(argsOf)));
  return fitting
    .filter((_, at) => keys.indexOf(keys[at] as string) === at)
    .map((form) =>
      isFromOne || lacksLength(form) || params.includes("counter") || params.includes("other")
        ? { ...form, isGuess: true }
        : form,
    );
}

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
  return Boolean(run.syntax.isCompiled) && (hasWideText || (!prints && printsLabels(run, test)));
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
