// The type that holds all the values which a parameter, or a result, has in a task's tests.

export type DataType =
  | { readonly kind: "int" | "long long" | "double" | "bool" | "char" | "text" | "node" }
  | { readonly kind: "list"; readonly of: DataType; readonly longest: number };

export const marked = (value: unknown, mark: string): unknown =>
  (value as Record<string, unknown> | null)?.[mark];
export const itemsOf = (value: unknown): unknown[] | undefined =>
  Array.isArray(value) ? value : (marked(value, "$set") as unknown[] | undefined);
export const nodeOf = (value: unknown): unknown[] | undefined =>
  marked(value, "$node") as unknown[] | undefined;

function numberType(values: readonly unknown[]): DataType | undefined {
  const numbers = values.map((value) =>
    Number(marked(value, "$int") ?? (typeof value === "number" ? value : NaN)),
  );
  const isWithin = (bits: number): boolean => numbers.every((number) => Math.abs(number) < 2 ** bits);
  if (numbers.some(Number.isNaN)) return undefined;
  if (!numbers.every(Number.isInteger)) return { kind: "double" };
  return isWithin(63) ? { kind: isWithin(31) ? "int" : "long long" } : undefined;
}

const valuesIn = (tree: unknown): unknown[] => {
  const [value, ...sides] = nodeOf(tree) ?? [];
  return tree === null ? [] : [value, ...sides.flatMap(valuesIn)];
};

/** Undefined where they are of several kinds, or of one that C has no plain type for, such as a dict. */
export function dataTypeOf(values: readonly unknown[]): DataType | undefined {
  const all = (test: (value: unknown) => unknown): boolean => values.length > 0 && values.every(test);
  if (all((value) => typeof value === "boolean")) return { kind: "bool" };
  if (all((value) => typeof value === "string"))
    return { kind: all((value) => /^[ -~]$/.test(String(value))) ? "char" : "text" };
  if (all((value) => value === null || nodeOf(value)))
    return numberType(values.flatMap(valuesIn))?.kind === "int" ? { kind: "node" } : undefined;
  if (!all(itemsOf)) return numberType(values);
  const lists = values.map((value) => itemsOf(value) ?? []);
  const of = dataTypeOf(lists.flat());
  return of && { kind: "list", of, longest: Math.max(...lists.map(({ length }) => length)) };
}
