// The plain data of a test: how it is written, and when two values count as the same.
import type { Words } from "../../runner/words.ts";
import { within } from "../../trace/names.ts";

/** JSON. A record may be one of the marked forms of `TestCall`, such as a set or a tree. */
export type Value = null | boolean | number | string | readonly Value[] | { readonly [key: string]: Value };

const PLAIN: Words = {
  null: "null",
  true: "true",
  false: "false",
  node: "Node",
  set: "{…}",
  emptySet: "{}",
  long: "",
};

/** `lines`: the items of the outermost list may come in any order. `all`: those of the lists inside it too. */
export type Order = "fixed" | "lines" | "all";

/** Two decimals that are closer than this are the same. Very large ones may differ in their tenth digit. */
export const TOLERANCE = 1e-6;

export const isClose = (one: number, other: number): boolean =>
  Math.abs(one - other) <= Math.max(TOLERANCE, Math.abs(other) * 1e-9);

const isList = (value: Value | undefined): value is readonly Value[] => Array.isArray(value);
const recordOf = (value: Value | undefined): Record<string, Value | undefined> | undefined =>
  typeof value === "object" && value !== null && !isList(value) ? value : undefined;

export function literal(value: Value, words = PLAIN, quote = "'"): string {
  const all = (items: readonly Value[]): string =>
    items.map((item) => literal(item, words, quote)).join(", ");
  if (typeof value === "number") return String(value);
  if (typeof value === "string") {
    const escaped = JSON.stringify(value);
    return quote === '"' || /['"]/.test(value) ? escaped : `'${escaped.slice(1, -1)}'`;
  }
  if (typeof value === "boolean" || value === null) return words[`${value}`];
  if (isList(value)) return `[${all(value)}]`;
  if ("$turtle" in value) return "turtle";
  if (value.$int) return value.$int + words.long;
  if (isList(value.$node)) {
    const [, left, right] = value.$node;
    return `${words.node}(${all(value.$node.slice(0, right ? 3 : left ? 2 : 1))})`;
  }
  if (isList(value.$set))
    return value.$set.length > 0 ? words.set.split("…").join(all(value.$set)) : words.emptySet;
  const pairs = (value.$dict ?? Object.entries(value)) as readonly (readonly [Value, Value])[];
  return `{${pairs.map(([key, item]) => `${all([key])}: ${all([item])}`).join(", ")}}`;
}

/** A small test is shown whole, since the learner needs that to try it. The start of a large one is enough. */
const writtenArg = (text: string): string => (text.length > 160 ? within(text, 18) : text);

export const writtenCall = (name: string, args: readonly Value[], words?: Words): string =>
  `${name}(${args.map((arg) => writtenArg(literal(arg, words))).join(", ")})`;

export const shortly = (value: Value, words?: Words): string => within(literal(value, words), 120);

/** Whether a test's values have a decimal anywhere. */
export const hasDecimals = (value: Value): boolean =>
  typeof value === "object" && value !== null
    ? Object.values(value).some(hasDecimals)
    : typeof value === "number" && !Number.isSafeInteger(value);

/** Equal for values that are the same, so that sorting by it pairs them. */
const sortKey = (value: Value): string =>
  JSON.stringify(value, (_, part) =>
    typeof part === "number"
      ? part.toFixed(4)
      : recordOf(part)
        ? Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1))
        : part,
  );

/** The depths at which a value has a set. */
function depthsOfSets(value: Value | undefined, depth = 0, found = new Set<number>()): Set<number> {
  const items = recordOf(value)?.$set;
  if (items) found.add(depth);
  const parts = items ?? value;
  if (typeof parts === "object" && parts !== null)
    for (const part of Object.values(parts)) depthsOfSets(part, depth + 1, found);
  return found;
}

export const hasSet = (value: Value): boolean => depthsOfSets(value).size > 0;

/** With lists in the place of sets, and sorted at each depth where the order is free. */
export function asLists(value: Value, isFree = (_depth: number): boolean => false, depth = 0): Value {
  const fields = recordOf(value);
  const items = fields?.$set ?? value;
  const inner = (item: Value | undefined): Value => asLists(item ?? null, isFree, depth + 1);
  // The places in a node are no items.
  if (!isList(items))
    return fields && !fields.$node
      ? Object.fromEntries(Object.entries(fields).map(([key, item]) => [key, inner(item)]))
      : value;
  if (!isFree(depth)) return items.map(inner);
  return items
    .map(inner)
    .map((item) => [sortKey(item), item] as const)
    .sort(([one], [other]) => (one < other ? -1 : Number(one > other)))
    .map(([, item]) => item);
}

function isEqual(got: Value | undefined, wanted: Value | undefined): boolean {
  const [gotFields, fields] = [recordOf(got), recordOf(wanted)];
  if (typeof wanted === "number") {
    const number = gotFields?.$int ? Number(gotFields.$int) : got;
    if (typeof number !== "number") return false;
    return Number.isSafeInteger(wanted) ? Math.abs(number - wanted) <= TOLERANCE : isClose(number, wanted);
  }
  if (fields?.$int && Number.isInteger(got)) return String(BigInt(got as number)) === fields.$int;
  if (isList(wanted))
    return isList(got) && got.length === wanted.length && wanted.every((item, at) => isEqual(got[at], item));
  if (!fields || !gotFields) return got === wanted;
  return Object.keys({ ...fields, ...gotFields }).every((key) => isEqual(gotFields[key], fields[key]));
}

/** Where a set is wanted, a list of the same items will do, in any order. */
export function isSameValue(got: unknown, wanted: Value, order: Order = "fixed"): boolean {
  const sets = depthsOfSets(wanted);
  const isFree = (depth: number): boolean =>
    order === "all" || (order === "lines" && depth === 0) || sets.has(depth);
  return got !== undefined && isEqual(asLists(got as Value, isFree), asLists(wanted, isFree));
}

/** Those of a list or a set. */
export function itemsOf(value: Value | undefined): readonly Value[] | undefined {
  const items = asLists(value ?? null);
  return Array.isArray(items) ? items : undefined;
}
