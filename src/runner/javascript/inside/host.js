// The parts of a browser and of Node that homework uses.
/** @param {import("./parts.js").Parts} parts */
({ job, wire, values: { show }, promises, tellVariables }) => {
  const LONG_PRINT = 1000;
  /** @typedef {(...args: any[]) => unknown} Listener */
  /** An aside is no part of the program's answer. @type {(text: unknown, isAside?: boolean) => void} */
  function print(text, isAside = false) {
    const printed = String(text);
    if (!wire.wants.prints) return void (isAside || wire.print(printed));
    tellVariables();
    wire.note("print", printed, wire.line, isAside);
    if (printed.length > LONG_PRINT) wire.flush();
  }
  const readLine = () => wire.read("readLine", wire.line);
  /** @param {string} name */
  function refuse(name) {
    throw Object.assign(new Error(name), { name: "NotOffered" });
  }
  /** Reading any other property of it names what is missing. @type {<Parts extends object>(name: string, parts: Parts) => Parts} */
  const only = (name, parts) =>
    new Proxy(parts, {
      get: (_, key) =>
        key in parts || typeof key === "symbol" || /^(?:then|toJSON)$/.test(key)
          ? Reflect.get(parts, key)
          : refuse(`${name}.${key}`),
    });

  /** @param {unknown[]} values */
  function format(...values) {
    const [first, ...rest] = values;
    let used = 0;
    const fill = (/** @type {string} */ mark) =>
      used === rest.length ? mark : show(rest[used++]).slice(0, mark === "%c" ? 0 : undefined);
    const head = typeof first === "string" ? first.replace(/%[sdifoOjc]/g, fill) : show(first);
    return values.length > 0 ? [head, ...rest.slice(used).map(show)].join(" ") : "";
  }
  /** @param {unknown[]} values */
  const log = (...values) => print(`${format(...values)}\n`);
  /** @param {unknown[]} values */
  const warn = (...values) => print(`${format(...values)}\n`, true);
  /** @param {unknown[]} html */
  const write = (...html) =>
    print(
      html
        .join("")
        .replace(/<br\s*\/?>|<\/(?:p|div|li)>/gi, "\n")
        .replace(/<\/?[a-z][^<>]*>/gi, ""),
    );
  function prompt(question = "") {
    const kind = wire.pausing ? "pause" : "ask";
    wire.pausing = false;
    return wire.read(kind, String(question), wire.line) ?? (kind === "ask" ? null : "");
  }

  // Timers run in their order and at once, since the board sets the pace of the replay.
  /** @type {Map<number, { due: number, every?: number, run: () => unknown }>} */
  const timers = new Map();
  let [clock, serial] = [0, 0];
  const started = Date.now();
  const now = () => Date.now() - started + clock;
  /** @type {(repeats: boolean) => (run: Listener, delay?: number, ...args: unknown[]) => number} */
  const timer =
    (repeats) =>
    (run, delay, ...args) => {
      const wait = Math.max(0, Number(delay) || 0);
      timers.set(++serial, {
        due: clock + wait,
        every: repeats ? wait + 1 : undefined,
        run: () => run(...args),
      });
      return serial;
    };
  const later = timer(false);
  const clear = (/** @type {number} */ id) => void timers.delete(id);

  /** @param {(listeners: (event: string) => Listener[]) => void} start Runs once the program has had its turn. */
  function emitter(start) {
    /** @type {Record<string, Listener[]>} */
    const listeners = {};
    const self = {
      /** @type {(event: string, listener: Listener) => unknown} */
      on(event, listener) {
        if (!listeners[event] && /^(?:line|data|readable)$/.test(event))
          later(() => start((name) => listeners[name] ?? []));
        listeners[event] = [...(listeners[event] ?? []), listener];
        return self;
      },
      /** @type {(event: string, listener: Listener) => unknown} */
      once(event, listener) {
        const first = (/** @type {unknown} */ value) => {
          listeners[event] = (listeners[event] ?? []).filter((other) => other !== first);
          listener(value);
        };
        return self.on(event, first);
      },
      /** @type {(event: string, value?: unknown) => void} */
      emit(event, value) {
        for (const listener of listeners[event] ?? []) listener(value);
      },
      /** @type {(event: string, listener: Listener) => unknown} */
      addListener: (event, listener) => self.on(event, listener),
      resume: () => self,
      pause: () => self,
      setEncoding: () => self,
      destroy: () => self,
    };
    return self;
  }

  function readAll() {
    let text = "";
    for (let line = readLine(); line !== undefined; line = readLine()) text += `${line}\n`;
    return text;
  }

  function createInterface() {
    let [closed, cue] = [false, "> "];
    const lines = emitter(function next(listeners) {
      if (closed || listeners("line").length === 0) return;
      const line = readLine();
      if (line === undefined) return close();
      lines.emit("line", line);
      later(() => next(listeners));
    });
    function close() {
      if (closed) return;
      closed = true;
      lines.emit("close");
    }
    return Object.assign(lines, {
      close,
      /** @type {(question: string, listener?: Listener) => unknown} */
      question: (question, listener) =>
        listener ? later(() => listener(prompt(question))) : Promise.resolve(prompt(question)),
      setPrompt(/** @type {string} */ text) {
        cue = text;
      },
      prompt: () => print(cue, true),
      async *[Symbol.asyncIterator]() {
        for (let line = readLine(); line !== undefined; line = readLine()) yield line;
      },
    });
  }

  let unread = "";
  const stdin = emitter(() => {
    unread = readAll();
    stdin.emit("data", unread);
    stdin.emit("readable");
    stdin.emit("end");
    stdin.emit("close");
  });
  const stdout = { write: (/** @type {unknown} */ text) => print(text), fd: 1 };
  const hrtime = (since = [0, 0]) => [0, now() * 1e6 - Number(since[1])];
  const process = only("process", {
    argv: ["node", "program.js"],
    env: {},
    platform: "linux",
    on() {},
    stdin: Object.assign(stdin, {
      fd: 0,
      read() {
        const text = unread || null;
        unread = "";
        return text;
      },
      async *[Symbol.asyncIterator]() {
        yield readAll();
      },
    }),
    stdout,
    stderr: { write: (/** @type {unknown} */ text) => print(text, true), fd: 2 },
    exit: () => wire.ask("exit"),
    /** @type {(run: Listener, ...args: unknown[]) => void} */
    nextTick: (run, ...args) => void Promise.resolve().then(() => run(...args)),
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(now()) * 1_000_000n }),
  });
  const performance = { now, mark() {}, measure() {} };
  /** @type {(holds: unknown, message?: string) => void} */
  function assert(holds, message = "Assertion failed") {
    if (!holds) throw Object.assign(new Error(message), { name: "AssertionError" });
  }
  /** @type {(one: unknown, other: unknown, message?: string) => void} */
  const equal = (one, other, message) => assert(show(one) === show(other), message);
  /** @type {Record<string, unknown>} */
  const modules = {
    readline: only("readline", { createInterface, promises: { createInterface } }),
    "readline/promises": { createInterface },
    fs: only("fs", {
      readFileSync: (/** @type {unknown} */ file) =>
        file === 0 || file === "/dev/stdin" ? readAll() : refuse(`fs.readFileSync(${JSON.stringify(file)})`),
      /** @type {(file: unknown, text: unknown) => void} */
      writeSync: (file, text) => print(text, file !== 1),
    }),
    os: only("os", { EOL: "\n" }),
    process,
    perf_hooks: { performance },
    "prompt-sync": () => prompt,
    "timers/promises": { setTimeout: (delay = 0) => new Promise((done) => later(done, delay)) },
    util: only("util", { format, inspect: show }),
    assert: only(
      "assert",
      Object.assign(assert, {
        ok: assert,
        equal,
        strictEqual: equal,
        deepEqual: equal,
        deepStrictEqual: equal,
      }),
    ),
  };
  const module = { exports: {} };
  const require = (/** @type {string} */ name) => modules[name.replace(/^node:/, "")] ?? refuse(name);

  /** @type {[Record<string, number>, Record<string, number>]} */
  const [counts, clocks] = [{}, {}];
  const timeLog = (label = "default") => log(`${label}: ${now() - (clocks[label] ?? 0)}ms`);
  const group = (/** @type {unknown[]} */ ...title) => title.length > 0 && log(...title);
  const console = {
    ...{
      log,
      info: log,
      warn,
      error: warn,
      debug: log,
      trace: warn,
      dir: (/** @type {unknown} */ one) => log(one),
    },
    ...{ group, groupCollapsed: group, groupEnd() {}, clear() {}, timeLog, timeEnd: timeLog },
    table: (/** @type {unknown} */ rows) => log(Array.isArray(rows) ? rows.map(show).join("\n") : rows),
    /** @type {(holds: unknown, ...values: unknown[]) => unknown} */
    assert: (holds, ...values) => holds || log("Assertion failed:", ...values),
    time: (label = "default") => void Object.assign(clocks, { [label]: now() }),
    count(label = "default") {
      counts[label] = (counts[label] ?? 0) + 1;
      log(`${label}: ${counts[label]}`);
    },
    countReset: (label = "default") => void Object.assign(counts, { [label]: 0 }),
  };

  /** @type {(event: string, listener: Listener) => unknown} */
  const addEventListener = (event, listener) => /^(?:load|DOMContentLoaded)$/.test(event) && later(listener);
  later(() => /** @type {{ onload?: Listener | null }} */ (globalThis).onload?.());
  let state = job.seed;
  // Lehmer's generator, so that two runs of a program draw the same numbers.
  if (state)
    Math.random = () => {
      state = ((state ?? 1) * 48271) % 2147483647;
      return state / 2147483647;
    };
  Object.defineProperty(globalThis, "Intl", { get: () => refuse("Intl") });

  Object.assign(globalThis, {
    ...{
      window: globalThis,
      global: globalThis,
      console,
      process,
      performance,
      module,
      exports: module.exports,
    },
    ...{
      prompt,
      readline: prompt,
      print: log,
      alert: log,
      require: Object.assign(require, { main: module }),
    },
    document: only("document", {
      addEventListener,
      write,
      writeln: (/** @type {unknown[]} */ ...html) => write(...html, "\n"),
    }),
    ...{
      setTimeout: later,
      setImmediate: later,
      setInterval: timer(true),
      clearTimeout: clear,
      clearInterval: clear,
    },
    // Input comes as text already, so its chunks only need joining.
    Buffer: only("Buffer", { concat: (/** @type {string[]} */ chunks) => chunks.join("") }),
    queueMicrotask: process.nextTick,
    requestAnimationFrame: (/** @type {Listener} */ run) => later(() => run(now()), 16),
    addEventListener,
    confirm: (question = "") => /^y/i.test(prompt(question) ?? ""),
  });

  /** Runs the next timer, and says whether there was one. */
  function runTimer() {
    for (const error of promises.unheard()) throw error;
    let next;
    for (const entry of timers) if (!next || entry[1].due < next[1].due) next = entry;
    if (!next) return false;
    const [id, task] = next;
    clock = task.due;
    if (task.every) task.due += task.every;
    else timers.delete(id);
    task.run();
    return true;
  }
  return { runTimer };
};
