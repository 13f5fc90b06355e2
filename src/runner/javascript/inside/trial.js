// Makes one test call of a program's function. The program's own use of that function is skipped: it could wait
// for input, run long, or fill a cache that would then hide the recursion.
/** @param {import("./parts.js").Parts & { hooks: { guard?: (which: number, recurs: boolean) => void, subject?: () => any, leaveProgram(): void } }} parts */
({ job: { test }, definitions, wire, values: { write }, lists, lines, hooks, fromData, toData }) => {
  if (!test) return {};
  const [MOST_QUESTIONS, MOST_SKIPS, MOST_YIELDED] = [20, 20, 100_000];
  /** A table may be sized by an answer, so questions get one that is large enough for any test. */
  const ANSWER = "50";
  const { ask } = wire;
  const [, method] = test.path;
  let [skipped, questions, skips] = [false, 0, 0];
  /** The errors in the program's own lines that are not due to us. @type {unknown[]} */
  const errors = [];

  function root() {
    try {
      return hooks.subject?.();
    } catch {
      // It may have no name outside the module's exports.
      const { exports } = Reflect.get(globalThis, "module");
      return exports?.[test?.path[0] ?? ""] ?? (typeof exports === "function" ? exports : undefined);
    }
  }
  function skip() {
    skipped = true;
    // A program that catches this may go on to what the test needs, or may try again for ever.
    if (++skips > MOST_SKIPS) wire.stop();
    throw new Error("skipped");
  }
  /** What follows a skipped part may fail for the lack of it. @param {unknown} error */
  function left(error) {
    skips = 0;
    if (!skipped) errors[errors.length] = error;
  }
  hooks.guard = (which, recurs) =>
    root() && (recurs || definitions[which]?.name === (method ?? test.path[0])) && skip();
  wire.ask = (kind) => {
    if (kind === "exit" || ++questions > MOST_QUESTIONS) skip();
    skipped = true;
    return kind === "readLine" && questions > 1 ? undefined : ANSWER;
  };

  Object.assign(hooks, {
    left,
    /** @type {(work: () => unknown, otherwise: unknown) => unknown} */
    tried(work, otherwise) {
      try {
        return work();
      } catch (error) {
        left(error);
        return otherwise;
      }
    },
  });

  /** @param {unknown} value */
  function written(value) {
    try {
      return { text: write(value), data: toData(value) };
    } catch {
      return { text: write(value) };
    }
  }

  /** @param {Iterable<unknown>} generator */
  function yielded(generator) {
    const items = [];
    for (const item of generator) {
      lists?.keep(item);
      items[items.length] = item;
      if (items.length === MOST_YIELDED) break;
    }
    return items;
  }

  function call() {
    const found = root();
    if (!test || typeof (method ? (found?.[method] ?? found) : found) !== "function") return;
    wire.ask("test");
    lines?.follow();
    const once = () => {
      const holder = method && !found[method] ? new found(...(test.objectArgs ?? [])) : found;
      const args = test.args.map(fromData);
      const value = method ? holder[method](...args) : found(...args);
      return [value?.[Symbol.toStringTag] === "Generator" ? yielded(value) : value, args.find(Array.isArray)];
    };
    if (test.again) once();
    const [value, list] = once();
    wire.note("answer", written(value), list && written(list));
  }

  return {
    hasSkipped: () => skipped,
    makeTest() {
      hooks.guard = undefined;
      wire.ask = ask;
      hooks.leaveProgram();
      try {
        call();
      } catch (error) {
        // A variable may be missing because the line that sets it went wrong.
        throw errors.length > 0 && (error instanceof ReferenceError || error instanceof TypeError)
          ? errors[0]
          : error;
      }
    },
  };
};
