// The hooks that ../instrument.ts calls: they follow calls, lines and variables.
/** @param {import("./parts.js").Parts} parts */
({ job, definitions, deeper, wire, values: { write, escaped, numberOf }, lists, promises, lines }) => {
  /**
   * @typedef {object} Frame
   * @property {number} which
   * @property {number} line
   * @property {number} depth
   * @property {Frame} [caller]
   * @property {unknown[]} values
   * @property {(string | number)[]} texts Its arguments, escaped.
   * @property {string} [names] The variables in reach of the last line, with commas between them.
   * @property {() => unknown[]} [read] Gives their values.
   * @property {string} [told]
   * @property {unknown} [value]
   * @property {string} [error]
   */
  const [{ stringify }, { join }] = [JSON, Array.prototype];
  const MOST_BEGUN = 48;
  /** As many calls as surely fit on the worker's stack, with a callback between each two. */
  const SHALLOW = 200;
  /** @type {Frame} */
  const program = { which: -1, line: 0, depth: 0, values: [], texts: [] };
  let top = program;
  let [begun, recursing] = [0, false];
  /** The generators with a stand-in that have had their one real call. */
  const started = new Set();
  /** What was last thrown, once its line is known. @type {unknown[]} */
  let thrown = [];

  /** @type {Record<string, string[]>} */
  const splitNames = Object.create(null);

  /** @param {Frame} frame */
  function givenTo({ which, texts }) {
    let all = "";
    for (let at = 0; at < texts.length; at++)
      all += `${at > 0 ? "," : ""}"${definitions[which]?.params[at]}=${texts[at]}"`;
    return all;
  }

  function tellVariables() {
    if (lines) return void lines.look();
    const frame = top;
    if (frame === program || !wire.wants.variables) return;
    const before = frame.values;
    let values = before;
    try {
      if (frame.read) values = frame.read();
    } catch {
      // A variable in reach may not be set yet, as in a switch.
      return;
    }
    const { length } = values;
    // Comparing plain values is quicker than writing them.
    if (length === before.length) {
      let same = 0;
      while (same < length && values[same] === before[same] && typeof values[same] !== "object") same++;
      if (same === length) return;
    }
    if (frame.names) splitNames[frame.names] ??= frame.names.split(",");
    const names = (frame.names ? splitNames[frame.names] : definitions[frame.which]?.params) ?? [];
    let now = "";
    let count = 0;
    for (let at = 0; at < length; at++) {
      const value = values[at];
      if (typeof value !== "function")
        now += `${count++ > 0 ? ',"' : '"'}${names[at]}=${typeof value === "number" ? value : escaped(value)}"`;
    }
    const told = frame.told ?? (count === frame.texts.length && givenTo(frame));
    frame.values = values;
    frame.told = now;
    if (now !== told) wire.post(`["set",[${now}]]`);
  }

  /** @type {<T>(value: T, line: number, frame: Frame | null, names?: string, read?: Frame["read"]) => T} */
  function at(value, line, frame, names, read) {
    wire.line = line;
    if (frame) {
      frame.line = line;
      if (read) {
        frame.names = names;
        frame.read = read;
      }
    }
    return value;
  }

  const hooks = {
    ...promises,
    ...lines?.hooks,
    meta: { main: true, url: "file://program.js" },
    bound: lists?.bound,
    storing: lists?.storing,
    /** Told of each call before it is noted. @type {((which: number, recurs: boolean) => void) | undefined} */
    guard: undefined,
    /** The open calls that began after the trace was cut. They take room on the stack all the same. */
    unnoted: 0,
    /** What is called next is called by no line of the program. */
    leaveProgram: () => at(undefined, 0, program),
    at,
    /** @type {typeof at} */
    pause(value, line, frame, names, read) {
      wire.pausing = true;
      return at(value, line, frame, names, read);
    },
    /** @type {typeof at} */
    recurse(value, line, frame, names, read) {
      if (begun++ < MOST_BEGUN) wire.note("recurse");
      recursing = true;
      return at(value, line, frame, names, read);
    },
    /** @type {typeof at} */
    give(value, line, frame, names, read) {
      if (frame) frame.value = value;
      return at(value, line, frame, names, read);
    },
    /** @type {typeof at} */
    throw(value, line, frame, names, read) {
      thrown = [value];
      return at(value, line, frame, names, read);
    },
    /** @param {Frame | null} frame */
    isInner(frame) {
      for (let outer = frame?.caller; outer; outer = outer.caller)
        if (outer.which === frame?.which) return true;
      return false;
    },
    /** @param {number} which */
    hasBegun: (which) => started.has(which) || !started.add(which),
    /** @param {Frame} frame */
    standIn({ which, values }) {
      const { value = values.find(Array.isArray) ?? [] } = job.standIns?.[which] ?? {};
      return value ?? undefined;
    },
    /** @type {(line: number, turns: number) => void} */
    loop: (line, turns) => wire.note("loop", line, turns),
    /** @type {(which: number, values: unknown[]) => void} */
    begin(which, values) {
      hooks.guard?.(which, recursing);
      if (!recursing && begun++ < MOST_BEGUN) wire.note("begin", which, wire.line, values.map(write));
      recursing = false;
    },
    /** @type {(which: number, values: unknown[], self?: unknown) => Frame | null} */
    call(which, values, self) {
      if (deeper && top.depth + hooks.unnoted >= SHALLOW) throw deeper();
      if (!wire.wants.calls) {
        hooks.unnoted++;
        return null;
      }
      hooks.guard?.(which, top.which === which);
      const ids = lists?.given(which, values, top.which !== which);
      if (lines) lines.enter();
      else tellVariables();
      /** @type {Frame["texts"]} */
      const texts = [];
      for (let at = 0; at < values.length; at++) {
        const value = values[at];
        texts[at] = typeof value === "number" ? value : escaped(value);
      }
      const holder = self && typeof self === "object" ? [numberOf(self), write(self)] : null;
      const rest = holder || ids ? `,${stringify(holder)},${stringify(ids ?? null)}]` : "]";
      const args = texts.length > 0 ? `["${join.call(texts, '","')}"]` : "[]";
      wire.post(`["call",${which},${top.line},${args}${rest}`);
      top = { which, line: definitions[which]?.line ?? 0, depth: top.depth + 1, caller: top, values, texts };
      return top;
    },
    /** @type {(error: any, frame: Frame | null) => unknown} */
    fail(error, frame) {
      if (!frame) return error;
      // An error of the engine's own has its line only in its stack.
      if (!thrown.includes(error))
        frame.line = Number(/program\.js:(\d+)/.exec(error?.stack)?.[1] ?? frame.line);
      thrown = [error];
      frame.error = write(error);
      return error;
    },
    /** @param {Frame} frame */
    leave(frame) {
      top = frame;
      if (lines) lines.leave(frame.value);
      else tellVariables();
      top = frame.caller ?? program;
      if (frame.error) return wire.note("raise", frame.line, frame.error);
      const { value } = frame;
      const text = typeof value === "number" ? value : escaped(value);
      const items = top.which === frame.which ? undefined : lists?.returned(frame.which, value);
      wire.post(`["return",${frame.line},"${text}${items === undefined ? '"]' : `",${stringify(items)}]`}`);
    },
  };
  Object.assign(globalThis, { __hanoi: hooks, __frame: program, __scope: lines?.hooks.program });
  for (const name of job.effects?.filter((one) => one !== "turtle") ?? [])
    Reflect.set(globalThis, name, (/** @type {unknown[]} */ ...args) => {
      tellVariables();
      wire.note("effect", name, args.map(write), wire.line);
    });
  return { tellVariables, hooks };
};
