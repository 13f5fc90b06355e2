// Runs inside QuickJS before the learner's program. Its one way out is `send`, which takes and gives text.
/** @param {(json: string) => string} send */
(send) => {
  const { stringify } = JSON;
  let line = 0;
  /** @param {unknown[]} message */
  const tell = (...message) => send(stringify(message));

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

  /** @param {unknown[]} values */
  function log(...values) {
    const [first, ...rest] = values;
    const head =
      typeof first === "string"
        ? first.replace(/%[sdio]/g, (mark) => (rest.length > 0 ? show(rest.shift()) : mark))
        : show(first);
    tell("print", `${values.length > 0 ? [head, ...rest.map(show)].join(" ") : ""}\n`, line);
  }

  /** @param {unknown[]} html */
  const write = (...html) =>
    tell(
      "print",
      html
        .join("")
        .replace(/<br\s*\/?>|<\/(?:p|div|li)>/gi, "\n")
        .replace(/<\/?[a-z][^<>]*>/gi, ""),
      line,
    );
  const prompt = (question = "") => tell("input", String(question));

  const provided = {
    __hanoi: {
      /** @param {number} number */
      at(number) {
        line = number;
        return [];
      },
      /** @type {(name: string, params: string[], args: unknown[], startLine: number) => string} */
      call: (name, params, args, startLine) =>
        tell(
          "call",
          name,
          params,
          args.map((arg) => show(arg).slice(0, 30)),
          line,
          startLine,
        ),
      /** @param {number} endLine */
      return: (endLine) => tell("return", endLine),
    },
    /** @param {unknown[]} pegs */
    move: (...pegs) => void tell("move", pegs.map(show), line),
    prompt,
    readline: prompt,
    print: log,
    alert: log,
    console: { log, info: log, warn: log, error: log, debug: log, table: log, time() {}, timeEnd() {} },
    /** @type {{ write: typeof write, writeln: typeof write }} */
    document: { write, writeln: (...html) => write(...html, "\n") },
    /** @type {{ argv: string[], stdout: { write(text: unknown): unknown } }} */
    process: { argv: [], stdout: { write: (text) => tell("print", String(text), line) } },
    module: { exports: {} },
    /** @param {() => void} later */
    setTimeout: (later) => void Promise.resolve().then(later),
  };
  Object.assign(globalThis, provided, { window: globalThis });
};
