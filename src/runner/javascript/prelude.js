// Runs inside QuickJS before the learner's program, and defines the hooks that instrument.ts calls.
// Its one way out is `send`, which takes and gives JSON.
/** @param {(json: string) => string} send */
(send) => {
  const { stringify, parse } = JSON;
  /** How often one assignment or function is searched for lists, and how deep and wide. */
  const [SCANS, DEPTH, WIDTH] = [12, 4, 12];
  const [LONGEST, MOST_LISTS, MOST_KEEPS] = [16, 100, 40_000];
  const state = { line: 0, pausing: false, recursing: false, rejection: /** @type {unknown[]} */ ([]) };
  /** @type {(...message: unknown[]) => any} */
  const tell = (...message) => parse(send(stringify(message)));

  /** @param {unknown} value */
  function show(value) {
    try {
      return typeof value === "object" && value !== null && !(value instanceof Error)
        ? stringify(value)
        : String(value);
    } catch {
      return "[object]";
    }
  }

  /** Watched arrays, and the objects that hold just one. @type {Map<unknown, number>} */
  const ids = new Map();
  /** @type {Set<unknown>} */
  const dropped = new Set();
  /** @type {Record<string, number>} */
  const uses = {};
  let [lists, keeps] = [0, 0];

  /** @param {string} what */
  function hasTurn(what) {
    uses[what] = (uses[what] ?? 0) + 1;
    return uses[what] <= SCANS;
  }

  /** @param {any[]} array */
  const numbers = (array) =>
    array.length <= LONGEST &&
    array.every((item) => item == null || (Number.isInteger(item) && item >= 0 && item < 1000))
      ? Array.from(array, (item) => item ?? -1)
      : undefined;

  /** @type {(value: any, path: string[]) => number[]} */
  function scan(value, path) {
    if (typeof value !== "object" || value === null) return [];
    if (Array.isArray(value) && numbers(value)) {
      if (!ids.has(value) && lists < MOST_LISTS) {
        ids.set(value, ++lists);
        tell("list", lists, numbers(value), state.line);
      }
      const id = ids.get(value);
      if (id) tell("label", id, path);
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

  /** @type {(holder: object, name: string, value: unknown) => unknown} */
  const patch = (holder, name, value) =>
    Object.defineProperty(holder, name, { value, writable: true, configurable: true });

  for (const name of /** @type {const} */ (["push", "unshift", "pop", "shift", "splice"])) {
    /** @type {Function} */
    const original = Array.prototype[name];
    /** @this {unknown[]} @param {unknown[]} args */
    function changing(...args) {
      const result = original.apply(this, args);
      const id = dropped.has(this) ? undefined : ids.get(this);
      const items = id && numbers(this);
      if (id && !(tell("list", id, items, state.line) && items)) dropped.add(this);
      if (!items && name === "push" && keeps++ < MOST_KEEPS) tell("keep", state.line);
      return result;
    }
    patch(Array.prototype, name, changing);
  }

  /** QuickJS tells nobody of a promise that fails unheard. @param {unknown} error */
  function rejected(error) {
    state.rejection = [error];
    return error;
  }
  function handled() {
    state.rejection = [];
  }
  const { then } = Promise.prototype;
  /** @type {(handler: any, catches: boolean) => any} */
  const watched = (handler, catches) =>
    typeof handler !== "function" || String(handler).includes("[native code]")
      ? handler
      : (/** @type {unknown} */ value) => {
          if (catches) handled();
          try {
            return handler(value);
          } catch (error) {
            throw rejected(error);
          }
        };
  /** @this {Promise<unknown>} @param {unknown} kept @param {unknown} broken */
  function thenWatched(kept, broken) {
    return then.call(this, watched(kept, false), watched(broken, true));
  }
  patch(Promise.prototype, "then", thenWatched);

  /** The first lines of the functions that are running. @type {number[]} */
  const running = [];
  let depth = 0;
  /** @param {number} line */
  function at(line) {
    state.line = line;
    state.recursing = false;
    return [];
  }

  const hooks = {
    meta: { main: true, url: "file://program.js" },
    at,
    rejected,
    handled,
    /** @param {number} line */
    pause(line) {
      state.pausing = true;
      return at(line);
    },
    /** @param {number} line */
    recurse(line) {
      if (hasTurn("recurse")) tell("recurse");
      Object.assign(state, { line, recursing: true });
      return [];
    },
    /** @type {(name: string, params: string[], values: unknown[], startLine: number) => void} */
    begin(name, params, values, startLine) {
      if (!state.recursing && hasTurn(`call ${startLine}`))
        tell("begin", {
          name,
          params,
          args: values.map((value) => show(value).slice(0, 30)),
          line: state.line,
          startLine,
        });
    },
    /** @type {(line: number, turns: number) => void} */
    loop: (line, turns) => tell("loop", line, turns),
    /** @type {(value: unknown, site: number, name: string, root?: unknown) => unknown} */
    bound(value, site, name, root = value) {
      if (typeof value === "object" && hasTurn(`site ${site}`)) scan(root, [name]);
      return value;
    },
    /** @type {(name: string, params: string[], values: unknown[], startLine: number) => boolean} */
    call(name, params, values, startLine) {
      if (running[depth - 1] !== startLine && hasTurn(`call ${startLine}`))
        for (const [index, value] of values.entries()) scan(value, [String(params[index])]);
      // A list that grows with the run is not written out at each call.
      const args = values.map((value) =>
        show(Array.isArray(value) ? value.slice(0, LONGEST) : value).slice(0, 30),
      );
      const lists = values.some((value) => ids.has(value))
        ? values.map((value) => ids.get(value) ?? 0)
        : undefined;
      const noted = tell("call", { name, params, args, lists, line: state.line, startLine });
      if (noted) running[depth++] = startLine;
      return noted;
    },
    /** @type {(line: number, value: unknown) => void} */
    return(line, value) {
      const own = running[--depth];
      const told = value != null && running[depth - 1] !== own && hasTurn(`return ${own}`);
      const listed = told && Array.isArray(value) && value.every((item) => item && typeof item !== "number");
      tell("return", line, listed ? value.map(show).join("\n") : told ? "" : undefined);
    },
  };
  Object.assign(globalThis, {
    __hanoi: hooks,
    /** @param {unknown[]} pegs */
    move: (...pegs) => void tell("move", pegs.map(show), state.line),
  });
  return { state, tell, show };
};
