// The plain data of a test: how it is written, and when two values count as the same.
import type { Words } from "../../runner/words.ts";
import { within } from "../../trace/names.ts";

/** JSON. A record may be one of the marked forms of `TestCall`, for a long whole number or a tree. */
export type Value = null | boolean | number | string | readonly Value[] | { readonly [key: string]: Value };

const PLAIN: Words = { null: "null", true: "true", false: "false", node: "Node", long: "" };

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
  return `{${Object.entries(value)
    .map(([key, item]) => `${all([key])}: ${all([item])}`)
    .join(", ")}}`;
}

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

function inOneOrder(value: Value, order: Order): Value {
  if (order === "fixed" || !isList(value)) return value;
  return value
    .map((item) => (order === "all" ? inOneOrder(item, order) : item))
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

export const isSameValue = (got: unknown, wanted: Value, order: Order = "fixed"): boolean =>
  got !== undefined && isEqual(inOneOrder(got as Value, order), inOneOrder(wanted, order));
