// A test's plain data to JavaScript's values, and back. ../../run.ts lists the marked forms.
/** @param {import("./parts.js").Parts & { hooks: { ownNode?: () => false | { prototype?: object } } }} parts */
({ turtle, hooks }) => {
  class Node {}
  /** It is of the program's own class, if that has one, since a function may use its methods. @param {unknown[]} parts */
  function nodeOf([value, left, right]) {
    const { prototype = Node.prototype } = hooks.ownNode?.() || {};
    const field = (/** @type {unknown} */ held) => ({ value: held, writable: true, enumerable: true });
    return Object.create(prototype, { value: field(value), left: field(left), right: field(right) });
  }
  /** @type {(entries: [unknown, unknown][], change: (item: unknown) => unknown) => object} */
  const record = (entries, change) => Object.fromEntries(entries.map(([key, item]) => [key, change(item)]));

  /** @type {(data: any) => any} */
  function fromData(data) {
    if (typeof data !== "object" || data === null) return data;
    if (Array.isArray(data)) return data.map(fromData);
    if ("$turtle" in data) return turtle;
    if ("$int" in data) return BigInt(data.$int);
    if ("$set" in data) return new Set(fromData(data.$set));
    return "$node" in data
      ? nodeOf(fromData(data.$node))
      : record(data.$dict ?? Object.entries(data), fromData);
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
    if (value instanceof Set) return { $set: Array.from(value, inner) };
    if (Symbol.iterator in value) return Array.from(value, inner);
    if ("value" in value && "left" in value && "right" in value)
      return { $node: [value.value, value.left, value.right].map(inner) };
    if (Object.getPrototypeOf(value)?.constructor?.name !== "Object") throw new TypeError("no plain data");
    return record(Object.entries(value), inner);
  }
  return { fromData, toData };
};
