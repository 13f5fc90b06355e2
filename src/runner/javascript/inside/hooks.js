// The hooks that ../instrument.ts calls: they follow calls, lines and variables.
/** @param {import("./parts.js").Parts} parts */
({ job, definitions, deeper, wire, values: { write, numberOf }, lists, promises, lines }) => {
  /**
   * @typedef {object} Frame
   * @property {number} which
   * @property {number} line
   * @property {number} depth
   * @property {Frame} [caller]
   * @property {unknown[]} values
   * @property {string[]} texts
   * @property {() => Record<string, unknown>} [read] Gives the variables in reach of the last line.
   * @property {string} [told]
   * @property {unknown} [value]
   * @property {string} [error]
   */
  const { keys, values: valuesOf } = Object;
  const MOST_BEGUN = 48;
  /** As many calls as surely fit on the worker's stack, with a callback between each two. */
  const SHALLOW = 200;
  /** @type {Frame} */
  const program = { which: -1, line: 0, depth: 0, values: [], texts: [] };
  let top = program;
  let [begun, recursing] = [0, false];
  /** What was last thrown, once its line is known. @type {unknown[]} */
  let thrown = [];

  /** @type {(names: readonly string[], texts: string[]) => string} */
  function paired(names, texts) {
    let all = "";
    for (let at = 0; at < names.length; at++) all += `${at > 0 ? "," : ""}${names[at]}=${texts[at]}`;
    return all;
  }

  /** Comparing plain values is quicker than writing them. @type {(now: unknown[], before: unknown[]) => boolean} */
  function isUnchanged(now, before) {
    for (let at = 0; at < now.length; at++)
      if (now[at] !== before[at] || typeof now[at] === "object") return false;
    return now.length === before.length;
  }

  function tellVariables() {
    if (lines) return void lines.look();
    if (top === program || !wire.wants.variables) return;
    let own;
    try {
      own = top.read?.();
    } catch {
      // A variable in reach may not be set yet, as in a switch.
      return;
    }
    const values = own ? valuesOf(own) : top.values;
    if (isUnchanged(values, top.values)) return;
    const params = definitions[top.which]?.params ?? [];
    const names = own ? keys(own) : params;
    /** @type {string[]} */
    const now = [];
    for (let at = 0; at < names.length; at++)
      if (typeof values[at] !== "function") now[now.length] = `${names[at]}=${write(values[at])}`;
    const before = top.told ?? paired(params, top.texts);
    top.values = values;
    top.told = `${now}`;
    if (top.told !== before) wire.note("set", now);
  }

  /** @type {<T>(value: T, line: number, frame: Frame | null, read?: Frame["read"]) => T} */
  function at(value, line, frame, read) {
    wire.line = line;
    if (frame) {
      frame.line = line;
      if (read) frame.read = read;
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
    at,
    /** @type {typeof at} */
    pause(value, line, frame, read) {
      wire.pausing = true;
      return at(value, line, frame, read);
    },
    /** @type {typeof at} */
    recurse(value, line, frame, read) {
      if (begun++ < MOST_BEGUN) wire.note("recurse");
      recursing = true;
      return at(value, line, frame, read);
    },
    /** @type {typeof at} */
    give(value, line, frame, read) {
      if (frame) frame.value = value;
      return at(value, line, frame, read);
    },
    /** @type {typeof at} */
    throw(value, line, frame, read) {
      thrown = [value];
      return at(value, line, frame, read);
    },
    /** @param {Frame | null} frame */
    isInner(frame) {
      for (let outer = frame?.caller; outer; outer = outer.caller)
        if (outer.which === frame?.which) return true;
      return false;
    },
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
      const texts = values.map(write);
      wire.note(
        "call",
        which,
        top.line,
        texts,
        self && typeof self === "object" ? [numberOf(self), write(self)] : null,
        ids,
      );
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
      if (frame.error) wire.note("raise", frame.line, frame.error);
      else
        wire.note(
          "return",
          frame.line,
          write(frame.value),
          top.which === frame.which ? null : lists?.returned(frame.which, frame.value),
        );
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
