// The hooks that ../line-hooks.ts calls. ../../detail.ts describes the notes.
/** @param {import("./parts.js").Parts} parts */
({ job, flows, wire, values: { write }, heap }) => {
  if (!heap) return {};
  /**
   * @typedef {() => unknown[]} Read Gives names and values in turn.
   * @typedef {object} Running One call, or the lines outside any.
   * @property {number} which
   * @property {Read} [read] Gives the variables in reach of its last line.
   * @property {Read} [readEnclosing]
   * @property {boolean} [reachesOut] It sets variables outside itself.
   * @property {import("./parts.js").Held} [own]
   * @property {import("./parts.js").Held} [enclosing]
   * @property {number} line
   * @property {unknown[]} touched What its present line may have changed.
   * @property {string[]} [asked] The call through a wrapper that it has begun.
   * @property {number} [started] The function that has run for that call.
   */
  const MOST_TOUCHED = 8;
  const SPELLING = { comma: ",", colon: ":", field: '"%":' };
  const [ANYTHING, UNSET, RETURNED] = [{}, {}, "↩"];
  /** @type {Running} */
  const program = { which: -1, line: 0, touched: [] };
  const stack = [program];
  /** What was given to `bind`. Any later line may change it without naming it. @type {Set<unknown>} */
  const tied = new Set();
  /** @type {import("./parts.js").Held[]} */
  const enclosing = [];
  /** For each call through a wrapper, and its answer, the function that once ran for it. @type {Map<string, number>} */
  const answered = new Map();
  let [top, coming, isOn] = [program, program, false];
  /** Until so many cells have been looked at, all data is looked at again after each line. That finds any change. */
  let spare = 50_000;
  /** @type {Read | undefined} */
  let readHidden;
  /** @type {Read | undefined} */
  let readAtEnd;

  /** @type {(...note: unknown[]) => void} */
  const note = (...one) => wire.note("detail", one);

  /** @param {Read | undefined} read */
  function tried(read) {
    try {
      return read?.();
    } catch {
      // A variable of a switch may be in reach and not set yet.
      return undefined;
    }
  }

  /** @type {(scope: Running["own"], variables: unknown[] | undefined, returned?: unknown) => void} */
  function lookAt(scope, variables, returned) {
    if (!scope || !variables) return;
    const isGlobal = scope === program.own;
    for (let at = variables.length - 1; at > 0; at -= 2) {
      const value = variables[at];
      if (typeof value === "number") continue;
      if (value === UNSET || value === globalThis || (isGlobal && typeof value === "function"))
        variables.splice(at - 1, 2);
    }
    heap?.update(
      scope,
      returned && typeof returned === "object" ? [...variables, RETURNED, returned] : variables,
    );
  }

  /** A block's variable may hide a global one, but not from a function. @param {Running} one */
  function variablesOf(one) {
    const variables = tried(one.read);
    if (one !== program || !readHidden) return variables;
    const hidden = readHidden();
    return variables?.map((cell, at) => {
      const place =
        at % 2 ? hidden.findIndex((name, even) => even % 2 === 0 && name === variables[at - 1]) : -1;
      return place < 0 ? cell : hidden[place + 1];
    });
  }

  /** Tells what the running line has changed so far. @param {unknown} [returned] */
  function look(returned) {
    const { touched } = top;
    if (top.reachesOut)
      for (const one of stack)
        if (one === program || (top.enclosing && one.which !== top.which)) lookAt(one.own, variablesOf(one));
    lookAt(top.own, tried(top.read), returned);
    if (top.enclosing) lookAt(top.enclosing, tried(top.readEnclosing));
    if (spare > 0 || (touched.length > 0 && touched.includes(ANYTHING)))
      spare -= heap?.lookFrom(stack.flatMap((one) => [one.own ?? [], one.enclosing ?? []].flat())) ?? 0;
    for (let at = 0; at < touched.length; at++) heap?.touch(touched[at]);
    if (tied.size > 0) for (const one of tied) heap?.touch(one);
    heap?.settle();
  }

  /** @param {Running} running */
  function enter(running) {
    look();
    running.own ??= heap?.scope();
    if (running.readEnclosing && heap) running.enclosing = enclosing[running.which] ??= heap.scope();
    top = stack[stack.length] = running;
    if (readHidden && stack.length === 2) lookAt(program.own, variablesOf(program));
    wire.post(`["detail",["scopes",${running.own?.id},${running.enclosing?.id ?? 0}]]`);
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
    const given = running.own ? [] : (running.read?.() ?? []).filter((_, at) => at % 2).map(write);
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
    /** @type {<T>(value: T) => T} */
    tie(value) {
      if (typeof value === "object") tied.add(value);
      return value;
    },
    /** A global that is made by assigning to it. @param {string} name */
    loose: (name) => (name in globalThis ? Reflect.get(globalThis, name) : UNSET),
    /** For a variable that may not be set yet. @param {() => unknown} read */
    maybe(read) {
      try {
        return read();
      } catch {
        return UNSET;
      }
    },
    /** @param {Read} read */
    hidden(read) {
      readHidden = read;
    },
    /** @type {(which: number, read: Read, readEnclosing: Read | undefined, reachesOut: boolean) => Running} */
    scope(which, read, readEnclosing, reachesOut) {
      coming = { which, read, readEnclosing, reachesOut, line: 0, touched: [] };
      return coming;
    },
    /** Several statements on a line are one step, but each turn of a loop is another. @type {(running: Running, line: number, read: Read, isTurn: boolean, isInner: boolean) => void} */
    line(running, line, read, isTurn, isInner) {
      if (running !== top) return;
      running.read = read;
      if (line === 0) readAtEnd = read;
      if (!isOn || (line === running.line && !isTurn)) return;
      look();
      // The statement that a callback stands in has yet to make its own change.
      if (!isInner || running.touched.length > MOST_TOUCHED)
        running.touched.length = isInner ? MOST_TOUCHED / 2 : 0;
      running.line = line;
      if (line > 0) wire.post(line);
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
      if (isOn) Object.assign(top, { asked: [name, ...args.map(write)], started: undefined });
      return args;
    },
    /** @type {<T>(value: T, line: number) => T} */
    answer(value, line) {
      const { asked, started } = top;
      top.asked = undefined;
      if (!asked) return value;
      const text = write(value);
      const key = [...asked, text].join("\n");
      if (started !== undefined) answered.set(key, started);
      else if (answered.has(key)) {
        look();
        note("cached", answered.get(key), line, asked.slice(1), text);
      }
      return value;
    },
  };

  /** @type {import("./parts.js").Lines} */
  const lines = {
    hooks: lineHooks,
    follow,
    look: () => isOn && look(),
    end() {
      [top, stack.length, program.read] = [program, 1, readAtEnd ?? program.read];
      touch(ANYTHING);
      if (isOn) look();
    },
    enter() {
      if (!isOn) return;
      top.started ??= coming.which;
      enter(coming);
    },
    leave: (returned) => isOn && top !== program && leave(returned),
  };
  if (!job.test) follow();
  return { lines, endLines: lines.end };
};
