// Makes one test call of a program's function. The program's own use of that function is skipped: it could wait
// for input, run long, or fill a cache that would then hide the recursion.
/** @param {import("./parts.js").Parts & { hooks: { guard?: (which: number, recurs: boolean) => void, subject?: () => unknown } }} parts */
({ job: { test }, definitions, wire, values: { write }, hooks }) => {
  if (!test) return {};
  const [MOST_QUESTIONS, MOST_SKIPS] = [20, 20];
  const { ask } = wire;
  let [skipped, questions, skips] = [false, 0, 0];

  function subject() {
    try {
      return hooks.subject?.();
    } catch {
      return undefined;
    }
  }
  /** @param {unknown} value */
  const plain = (value) =>
    typeof value === "bigint" ? Number(value) : typeof value === "object" ? null : value;
  function skip() {
    skipped = true;
    // A program that catches this may go on to what the test needs, or may try again for ever.
    if (++skips > MOST_SKIPS) wire.stop();
    throw new Error("skipped");
  }
  hooks.guard = (which, recurs) => subject() && (recurs || definitions[which]?.name === test.name) && skip();
  // The function may be defined below a question, so the program goes on with an empty answer.
  wire.ask = (kind) => {
    if (kind === "exit" || ++questions > MOST_QUESTIONS) skip();
    skipped = true;
    return kind === "readLine" ? undefined : "";
  };

  return {
    /** What follows a skipped part may fail for the lack of it. */
    hasSkipped: () => skipped,
    /** False where there is no such function. */
    makeTest() {
      const tested = subject();
      if (typeof tested !== "function") return false;
      hooks.guard = undefined;
      wire.ask = ask;
      wire.ask("test");
      const value = tested(...test.args);
      wire.note("answer", write(value), Array.isArray(value) ? Array.from(value, plain) : plain(value));
      return true;
    },
  };
};
