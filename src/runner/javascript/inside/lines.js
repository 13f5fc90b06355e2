// The hooks that ../line-hooks.ts calls. ../../detail.ts describes the notes.
/** @param {import("./parts.js").Parts} parts */
({ job, flows, wire, values: { write }, heap }) => {
  if (!heap) return {};
  /**
   * @typedef {() => Record<string, unknown>} Read
   * @typedef {object} Running One call, or the lines outside any.
   * @property {number} which
   * @property {Read} [read] Gives the variables in reach of its last line.
   * @property {Read} [readEnclosing]
   * @property {boolean} [reachesOut] It sets variables outside itself.
   * @property {import("./parts.js").Held} [own]
   * @property {import("./parts.js").Held} [enclosing]
   * @property {number} line
   * @property {unknown[]} touched What its present line may have changed.
   * @property {string[]} [asked] The call through a wrapper that it has begun, until the function itself starts.
   */
  const SPELLING = { comma: ",", colon: ":", field: '"%":' };
  const [ANYTHING, RETURNED] = [{}, "↩"];
  /** @type {Running} */
  const program = { which: -1, line: 0, touched: [] };
  const stack = [program];
  /** @type {import("./parts.js").Held[]} */
  const enclosing = [];
  /** For each call through a wrapper, the function that once ran for it. @type {Map<string, number>} */
  const answered = new Map();
  let [top, coming, isOn] = [program, program, false];

  /** @type {(...note: unknown[]) => void} */
  const note = (...one) => wire.note("detail", one);

  /** @type {(scope: Running["own"], read: Read | undefined, returned?: unknown) => void} */
  function lookAt(scope, read, returned) {
    if (!scope || !read) return;
    let variables;
    try {
      variables = read();
    } catch {
      // A variable in reach may not be set yet.
      return;
    }
    const cells = [];
    for (const name in variables) {
      if (
        typeof variables[name] === "function" ||
        variables[name] === ANYTHING ||
        variables[name] === globalThis
      )
        continue;
      cells[cells.length] = name;
      cells[cells.length] = variables[name];
    }
    heap?.update(scope, returned && typeof returned === "object" ? [...cells, RETURNED, returned] : cells);
  }

  /** Tells what the running line has changed so far. @param {unknown} [returned] */
  function look(returned) {
    const { touched } = top;
    if (top.reachesOut)
      for (const one of stack)
        if (one === program || (top.enclosing && one.which !== top.which)) lookAt(one.own, one.read);
    lookAt(top.own, top.read, returned);
    lookAt(top.enclosing, top.readEnclosing);
    for (let at = 0; at < touched.length; at++)
      if (touched[at] !== ANYTHING) heap?.touch(touched[at]);
      else heap?.lookFrom(stack.flatMap((one) => [one.own ?? [], one.enclosing ?? []].flat()));
    heap?.settle();
  }

  /** @param {Running} running */
  function enter(running) {
    look();
    running.own ??= heap?.scope();
    if (running.readEnclosing && heap) running.enclosing = enclosing[running.which] ??= heap.scope();
    top = stack[stack.length] = running;
    note("scopes", running.own?.id, running.enclosing?.id ?? 0);
    look();
  }

  /** @param {unknown} returned */
  function leave(returned) {
    look(returned);
    stack.length--;
    top = stack[stack.length - 1] ?? program;
  }

  /** @type {<T>(running: Running, value?: T) => T | undefined} */
  function resume(running, value) {
    if (!isOn || running === top) return value;
    const { line } = top;
    const given = running.own ? [] : Object.values(running.read?.() ?? {}).map(write);
    enter(running);
    note("resume", running.which, line, given);
    return value;
  }

  /** @type {<T>(how: string, running: Running, value: T) => T} */
  function suspend(how, running, value) {
    if (!isOn || running !== top) return value;
    leave(value);
    note(how, running.line, write(value));
    return value;
  }

  /** @type {<T>(value: T) => T} */
  function touch(value) {
    const { touched } = top;
    if (isOn && typeof value === "object" && !touched.includes(value)) touched[touched.length] = value;
    return value;
  }

  function follow() {
    wire.note("details", flows, SPELLING);
    program.own = heap?.scope();
    isOn = true;
    look();
  }

  const lineHooks = {
    program,
    touch,
    resume,
    suspend,
    /** @type {<T>(value: T) => T} */
    anything(value) {
      touch(ANYTHING);
      return value;
    },
    /** A global that is made by assigning to it. @param {string} name */
    loose: (name) => (name in globalThis ? Reflect.get(globalThis, name) : ANYTHING),
    /** @type {(which: number, read: Read, readEnclosing: Read | undefined, reachesOut: boolean) => Running} */
    scope(which, read, readEnclosing, reachesOut) {
      coming = { which, read, readEnclosing, reachesOut, line: 0, touched: [] };
      return coming;
    },
    /** Several statements on a line are one step, but each turn of a loop is another. @type {(running: Running, line: number, read: Read, isTurn?: boolean) => void} */
    line(running, line, read, isTurn) {
      if (running !== top) return;
      running.read = read;
      if (!isOn || (line === running.line && !isTurn)) return;
      look();
      running.touched.length = 0;
      running.line = line;
      if (line > 0) note("line", line);
    },
    /** What `yield*` goes through, so that each value is seen on its way up. @type {(running: Running, items: any) => unknown} */
    relay(running, items) {
      const inner = items[Symbol.iterator]();
      /** @param {string} method */
      const pass = (method) =>
        inner[method] &&
        ((/** @type {unknown} */ sent) => {
          const next = inner[method](resume(running, sent));
          if (!next.done) suspend("yield", running, next.value);
          return next;
        });
      return {
        [Symbol.iterator]: () => ({ next: pass("next"), return: pass("return"), throw: pass("throw") }),
      };
    },
    /** @type {(name: string, args: unknown[]) => unknown[]} */
    given(name, args) {
      if (isOn) top.asked = [name, ...args.map(write)];
      return args;
    },
    /** @type {<T>(value: T, line: number) => T} */
    answer(value, line) {
      const { asked = [] } = top;
      const which = answered.get(asked.join("\n"));
      top.asked = undefined;
      if (which !== undefined) {
        look();
        note("cached", which, line, asked.slice(1), write(value));
      }
      return value;
    },
  };

  /** @type {import("./parts.js").Lines} */
  const lines = {
    hooks: lineHooks,
    follow,
    look: () => isOn && look(),
    enter() {
      if (!isOn) return;
      if (top.asked) answered.set(top.asked.join("\n"), coming.which);
      top.asked = undefined;
      enter(coming);
    },
    leave: (returned) => isOn && top !== program && leave(returned),
  };
  if (!job.test) follow();
  return { lines };
};
