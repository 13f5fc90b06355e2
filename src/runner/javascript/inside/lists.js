// Finds a program's short lists of whole numbers or words, and reports their changes.
/** @param {import("./parts.js").Parts} parts */
({ job, definitions, wire, values: { show } }) => {
  if (!job.watchesLists) return {};
  /** How often one assignment or function is searched for lists, and how deep and wide. */
  const [SCANS, DEPTH, WIDTH] = [12, 4, 12];
  const [LONGEST, MOST_LISTS, MOST_KEEPS] = [16, 100, 40_000];
  const [LONGEST_WORD, LONGEST_KEPT] = [20, 200];

  /** Watched arrays, and the objects that hold just one. @type {Map<unknown, number>} */
  const ids = new Map();
  /** @type {Set<unknown>} */
  const dropped = new Set();
  /** @type {Record<string, number>} */
  const uses = {};
  let [count, keeps] = [0, 0];

  /** @param {string} what */
  function hasTurn(what) {
    uses[what] = (uses[what] ?? 0) + 1;
    return uses[what] <= SCANS;
  }

  /** @param {any} item */
  const isItem = (item) =>
    item == null ||
    (typeof item === "string"
      ? item.length <= LONGEST_WORD
      : Number.isInteger(item) && item >= 0 && item < 1000);
  /** @param {any[]} array */
  const itemsIn = (array) =>
    array.length <= LONGEST && array.every(isItem) ? Array.from(array, (item) => item ?? -1) : undefined;

  /** @type {(value: any, path: string[]) => number[]} */
  function scan(value, path) {
    if (typeof value !== "object" || value === null) return [];
    if (Array.isArray(value) && itemsIn(value)) {
      if (!ids.has(value) && count < MOST_LISTS) {
        ids.set(value, ++count);
        wire.note("list", count, itemsIn(value), wire.line);
      }
      const id = ids.get(value);
      if (id) wire.note("label", id, path);
      return id ? [id] : [];
    }
    if (path.length >= DEPTH || (Array.isArray(value) && value.length > WIDTH)) return [];
    // A getter is the learner's code, so it is never called.
    const parts =
      value instanceof Map
        ? [...value]
        : Object.entries(Object.getOwnPropertyDescriptors(value)).map(([key, { value: part }]) => [
            key,
            part,
          ]);
    const found = parts
      .slice(0, WIDTH)
      .flatMap(([key, part]) => scan(part, [...path, show(key).slice(0, 30)]));
    if (found.length === 1 && !Array.isArray(value)) ids.set(value, Number(found[0]));
    return found;
  }

  for (const name of /** @type {const} */ (["push", "unshift", "pop", "shift", "splice"])) {
    /** @type {Function} */
    const original = Array.prototype[name];
    /** @this {unknown[]} @param {unknown[]} args */
    function changing(...args) {
      const result = original.apply(this, args);
      const id = dropped.has(this) ? undefined : ids.get(this);
      const items = id && wire.wants.lists ? itemsIn(this) : undefined;
      if (id) wire.note("list", id, items, wire.line);
      if (id && !items) dropped.add(this);
      if (name === "push") lists.keep(args[0]);
      return result;
    }
    Object.defineProperty(Array.prototype, name, { value: changing });
  }

  /** Only a text or a small record can be a move, and others may be slow to write. @param {any} item */
  function isFlat(item) {
    if (typeof item !== "object") return typeof item === "string";
    const parts = item.length > WIDTH ? [{}] : Object.values(Object.getOwnPropertyDescriptors(item));
    return parts.every((part) => "value" in part && typeof part.value !== "object");
  }

  /** @param {unknown} item */
  function record(item) {
    try {
      return typeof item === "object" ? JSON.stringify(item) : show(item);
    } catch {
      return "";
    }
  }

  /** @type {import("./parts.js").Lists} */
  const lists = {
    keep(item) {
      if (typeof item === "number" || keeps++ >= MOST_KEEPS) return;
      wire.note("keep", item && isFlat(item) ? record(item).slice(0, LONGEST_KEPT) : "", wire.line);
    },
    storing(target, line) {
      const id = Array.isArray(target) && wire.wants.lists && ids.get(target);
      if (!id) return target;
      return new Proxy(target, {
        set(_, at, value) {
          if (typeof value === "number" && isItem(value)) wire.note("put", id, Number(at), value, line);
          return Reflect.set(target, at, value);
        },
      });
    },
    bound(value, site, name, root = value) {
      if (typeof value === "object" && hasTurn(`site ${site}`)) scan(root, [name]);
      return value;
    },
    given(which, values, isOutermost) {
      if (isOutermost && hasTurn(`call ${which}`))
        for (const [index, value] of values.entries())
          scan(value, [String(definitions[which]?.params[index])]);
      return ids.size > 0 && values.some((value) => ids.has(value))
        ? values.map((value) => ids.get(value) ?? 0)
        : undefined;
    },
    returned(which, value) {
      if (value == null || !hasTurn(`return ${which}`)) return undefined;
      if (typeof value === "string") return value.includes("\n") ? value.trim() : "";
      return Array.isArray(value) && value.every((item) => item && typeof item !== "number")
        ? value.map(record).join("\n")
        : "";
    },
  };
  return { lists };
};
