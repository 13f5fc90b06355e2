// A test's plain data to JavaScript's values, and back. ../../run.ts lists the marked forms.
/** @param {import("./parts.js").Parts} parts */
({ turtle }) => {
  class Node {
    /** @param {unknown[]} parts */
    constructor([value, left, right]) {
      Object.assign(this, { value, left, right });
    }
  }
  /** @type {(entries: [unknown, unknown][], change: (item: unknown) => unknown) => object} */
  const record = (entries, change) => Object.fromEntries(entries.map(([key, item]) => [key, change(item)]));

  /** @type {(data: any) => any} */
  function fromData(data) {
    if (typeof data !== "object" || data === null) return data;
    if (Array.isArray(data)) return data.map(fromData);
    if ("$turtle" in data) return turtle;
    if ("$int" in data) return BigInt(data.$int);
    return "$node" in data ? new Node(fromData(data.$node)) : record(Object.entries(data), fromData);
  }

  /** Throws for a value that has no such form. @type {(value: any, depth?: number) => unknown} */
  function toData(value, depth = 0) {
    const inner = (/** @type {unknown} */ item) => toData(item, depth + 1);
    if (typeof value === "bigint")
      return Number.isSafeInteger(Number(value)) ? Number(value) : { $int: `${value}` };
    if (value === null || value === undefined) return null;
    if (/string|boolean/.test(typeof value) || Number.isFinite(value)) return value;
    if (typeof value !== "object" || depth > 100) throw new TypeError("no plain data");
    if (value instanceof Map) return record([...value], inner);
    if (Symbol.iterator in value) return Array.from(value, inner);
    if ("value" in value && "left" in value && "right" in value)
      return { $node: [value.value, value.left, value.right].map(inner) };
    if (Object.getPrototypeOf(value)?.constructor?.name !== "Object") throw new TypeError("no plain data");
    return record(Object.entries(value), inner);
  }
  return { fromData, toData };
};
