// How a test is put to a function of C or C++, whose parameters have types, and how its answer is read.
import type { Answer, Run } from "../../runner/run.ts";
import type { Definition, Shape } from "../../runner/syntax.ts";
import type { Form } from "./forms.ts";
import type { FunctionSpec } from "./spec.ts";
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
function formsWithLengths({ params }: Shapes, example: readonly Value[]): Form[] {
  const arrays = params.filter((shape) => /^(?:list|array|grid)$/.test(shape));
  const lists = example.flatMap((value, at) => (itemsOf(value) ? at : []));
  function sizesOf(value: Value, at: number): Value[] {
    const shape = arrays[lists.indexOf(at)];
    const rows = itemsOf(value) ?? [];
    const width = itemsOf(rows[0])?.length ?? String(rows[0] ?? "").length;
    return shape === "grid" ? [rows.length, width] : shape === "array" ? [rows.length] : [];
  }
  const layouts: Form["argsOf"][] = [
    (args) => args.flatMap((value, at) => [value, ...sizesOf(value, at)]),
    (args) => args.flatMap((value, at) => [...sizesOf(value, at), value]),
    (args) => [...args, ...args.flatMap(sizesOf)],
  ];
  return example.flatMap(sizesOf).length > 0 ? layouts.map((argsOf) => ({ argsOf })) : [];
}

/** Those ways to call a function that fit its types. `untyped` are the ones that any language has. */
export function typedForms(
  { shapes, required }: Definition,
  untyped: readonly Form[],
  spec: FunctionSpec,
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
  const fitting = [...(shapes ? formsWithLengths(shapes, example) : []), ...untyped].filter(({ argsOf }) => {
    const args = argsOf(example);
    return (
      args.length >= required &&
      args.length <= params.length &&
      args.every((value, at) => takes(params[at], value))
    );
  });
  const keys = fitting.map(({ argsOf }) => JSON.stringify(given.slice(0, 20).map(argsOf)));
  return fitting
    .filter((_, at) => keys.indexOf(keys[at] as string) === at)
    .map((form) =>
      lacksLength(form) || params.includes("counter") || params.includes("other")
        ? { ...form, isGuess: true }
        : form,
    );
}

/** What was printed, as a value like the task's answers: a list has an item a line, or all on one. */
function readAs(output: string, like: Value | undefined): Value {
  const text = output.replace(/\r?\n$/, "");
  const [first] = itemsOf(like) ?? [];
  if (typeof like === "number" || typeof like === "boolean")
    return text.trim() && !Number.isNaN(Number(text)) ? Number(text) : text;
  if (first === undefined) return text;
  const lines = output ? text.split("\n") : [];
  const words = (line: string): string[] => line.split(/[\s,[\]{}()]+/).filter(Boolean);
  if (itemsOf(first)) return lines.map((line) => readAs(line, first));
  const items = lines.length === 1 && words(text).length > 1 ? words(text) : lines.map((line) => line.trim());
  return typeof first === "string" ? items : words(text).map((word) => readAs(word, first));
}

/** Of a task's answers, the one that shows most of their form. */
const fullest = ({ tests }: FunctionSpec): Value | undefined =>
  tests
    .map(({ returns }) => returns)
    .reduce((most, one) => (JSON.stringify(one).length > JSON.stringify(most).length ? one : most));

const withoutEmpty = (value: Value | undefined): Value | undefined =>
  itemsOf(value)?.flatMap((item) => (itemsOf(item)?.length === 0 ? [] : [withoutEmpty(item) ?? item])) ??
  value;

/** A `void` function answers in the array that it was given, or by printing. The likelier comes first. */
export function typedAnswers(
  { result, output }: Run,
  { result: shape }: Shapes,
  spec: FunctionSpec,
): Answer[] {
  if (!result) return [];
  const like = withoutEmpty(fullest(spec));
  if (shape !== "nothing") {
    // C has long told truth by 0 and 1.
    const { data } = result;
    const isFlag = typeof data === "number" || typeof data === "boolean";
    const meant = isFlag && typeof like === "boolean" ? Boolean(data) : isFlag ? Number(data) : data;
    return [{ ...result, data: meant }, ...(spec.mayChangeList && result.changed ? [result.changed] : [])];
  }
  const data = readAs(output, like);
  const printed = { text: shortly(data), data };
  const isOfKind = (changed: unknown): boolean =>
    typeof like === "string" ? typeof changed === "string" : Boolean(spec.mayChangeList);
  const inPlace = result.changed && isOfKind(result.changed.data) ? [result.changed] : [];
  return output ? [printed, ...inPlace] : inPlace.length > 0 ? inPlace : [itemsOf(like) ? printed : result];
}
