// Follows a program's data, and tells what has changed. None of its own getters or iterators is ever called.
/** @param {import("./parts.js").Parts} parts */
({ job, wire, values: { write }, isTurtle }) => {
  if (!job.detail) return {};
  /** @typedef {import("./parts.js").Held} Held */
  const { keys, getOwnPropertyDescriptor, getPrototypeOf, is } = Object;
  const [{ isArray }, { stringify }, { slice }] = [Array, JSON, Array.prototype];
  const [eachOfMap, eachOfSet] = [Map.prototype.forEach, Set.prototype.forEach];
  /** Of one object, and of all those that one line brings into view. */
  const [MOST_ITEMS, MOST_NEW_CELLS] = [1000, 30_000];
  /** Looking at an object takes as long as looking at so many cells. */
  const COST_OF_OBJECT = 10;
  const BRACKETS = { list: "[]", set: "[]", dict: "{}", object: "{}" };
  /** @type {Map<unknown, Held>} */
  const held = new Map();
  /** @type {Held[]} */
  let unseen = [];
  let made = 0;

  /** @type {(kind: Held["kind"], value?: any, name?: string) => Held} */
  function hold(kind, value, name = "") {
    if (kind === "scope") wire.post(`["detail",["new",${++made},"scope","","",""]]`);
    else wire.note("detail", ["new", ++made, kind, name, BRACKETS[kind][0], BRACKETS[kind][1]]);
    return { id: made, kind, value, cells: [], unread: 0 };
  }

  /** @type {(value: any) => string | number} */
  function encode(value) {
    if (typeof value === "string") return stringify(value.length > 1000 ? `${value.slice(0, 1000)}…` : value);
    if (typeof value !== "object" || value === null) return write(value);
    const known = held.get(value);
    if (known) return known.id;
    if (value instanceof Error || value instanceof RegExp || value instanceof Date || isTurtle?.(value))
      return write(value);
    const isList = isArray(value) || ArrayBuffer.isView(value);
    const kind = isList ? "list" : value instanceof Set ? "set" : value instanceof Map ? "dict" : "object";
    const name = getOwnPropertyDescriptor(getPrototypeOf(value) ?? {}, "constructor")?.value?.name;
    const one = hold(kind, value, kind === "object" && name !== "Object" ? name : "");
    held.set(value, one);
    unseen[unseen.length] = one;
    return one.id;
  }

  /** @type {(one: Held, cells: unknown[], start: number, removed: number, added: number) => void} */
  function put({ id, kind, unread }, cells, start, removed, added) {
    let written = "";
    for (let at = start; at < start + added; at++) {
      const cell = cells[at];
      if (at > start) written += ",";
      // A variable's name needs no escapes.
      if (typeof cell === "number" || (kind === "scope" && at % 2 === 0)) written += `"${cell}"`;
      else written += stringify(kind === "object" && at % 2 === 0 ? cell : encode(cell));
    }
    wire.post(`["detail",["put",${id},${start},${removed},[${written}],${unread}]]`);
  }

  /** @type {(one: Held, cells: unknown[], unread?: number) => void} */
  function update(one, cells, unread = 0) {
    const before = one.cells;
    const isAlike = cells.length === before.length && unread === one.unread;
    one.cells = cells;
    one.unread = unread;
    if (isAlike) {
      for (let at = 0; at < cells.length; at++)
        if (cells[at] !== before[at] && !is(cells[at], before[at])) put(one, cells, at, 1, 1);
      return;
    }
    if (before.length === 0) return put(one, cells, 0, 0, cells.length);
    const shorter = Math.min(cells.length, before.length);
    let [start, kept] = [0, 0];
    while (start < shorter && cells[start] === before[start]) start++;
    while (start + kept < shorter && cells[cells.length - 1 - kept] === before[before.length - 1 - kept])
      kept++;
    put(one, cells, start, before.length - start - kept, cells.length - start - kept);
  }

  /** @param {Held} one */
  function look(one) {
    const { kind, value } = one;
    if (kind === "list") {
      const length = Math.min(value.length, MOST_ITEMS);
      // On a subclass, `slice` would call the program's own constructor.
      const cells =
        getPrototypeOf(value) === Array.prototype
          ? slice.call(value, 0, length)
          : Array.from({ length }, (_, at) => value[at]);
      return update(one, cells, value.length - cells.length);
    }
    /** @type {unknown[]} */
    const cells = [];
    let count = 0;
    /** @type {(item: unknown, key: unknown) => void} */
    function add(item, key) {
      if (++count > MOST_ITEMS) return;
      if (kind !== "set") cells[cells.length] = key;
      cells[cells.length] = item;
    }
    if (kind !== "object") (kind === "set" ? eachOfSet : eachOfMap).call(value, add);
    for (const key of kind === "object" ? keys(value) : []) {
      const field = getOwnPropertyDescriptor(value, key) ?? {};
      if ("value" in field && typeof field.value !== "function") add(field.value, key);
    }
    update(one, cells, count > MOST_ITEMS ? count - MOST_ITEMS : 0);
  }

  /** @param {unknown} value */
  function touch(value) {
    const one = held.get(value);
    if (one && one.unread >= 0) look(one);
    return one;
  }

  /** @type {import("./parts.js").Heap} */
  const heap = {
    scope: () => hold("scope"),
    update,
    touch,
    settle() {
      if (unseen.length === 0) return;
      for (let [at, room] = [0, MOST_NEW_CELLS]; at < unseen.length; at++) {
        const one = /** @type {Held} */ (unseen[at]);
        if (room > 0) look(one);
        else {
          wire.note("detail", ["put", one.id, 0, 0, [], one.kind === "list" ? one.value.length : 1]);
          one.unread = -1;
        }
        room -= one.cells.length + 1;
      }
      unseen = [];
    },
    lookFrom(scopes) {
      const reached = new Set(scopes);
      let count = 0;
      for (const { cells } of reached) {
        count += cells.length + COST_OF_OBJECT;
        for (const cell of cells) {
          const one = typeof cell === "object" ? held.get(cell) : undefined;
          if (one && !reached.has(one)) reached.add(touch(cell) ?? one);
        }
      }
      return count;
    },
  };
  return { heap };
};
