// How a test is put to a function of C or C++, whose parameters have types.
import type { Definition, Shape, Shapes, Syntax } from "../../runner/syntax.ts";
import type { Form, FunctionSpec } from "./spec.ts";
import { itemsOf, type Value } from "./value.ts";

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
  return example.flatMap(sizesOf).length > 0 ? layouts.map((argsOf) => ({ argsOf, reading: "length" })) : [];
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
