// Sends messages to the recorder in batches. ../../wire.ts is the other end.
/** @param {import("./parts.js").Parts} parts */
({ send, interrupt }) => {
  const [{ stringify, parse }, { join }] = [JSON, Array.prototype];
  const LARGEST_BATCH = 500;
  /** QuickJS looks for an interrupt every 10,000 jumps. */
  const ENOUGH_TURNS = 20_000;
  /** Each as JSON. @type {(string | number)[]} */
  let waiting = [];
  // Batches start small, so that a short run that has to be ended from outside has lost little.
  let [sent, room] = [0, 1];
  /** The output and the lines of input that the trace has no room for. The lines are last first. */
  let [printed, unread] = ["", /** @type {string[]} */ ([])];
  const MOST_PRINTED = 8000;

  /** @type {import("./parts.js").Wire} */
  const wire = {
    wants: { calls: true, variables: true, lists: true, prints: true, reads: true },
    line: 0,
    pausing: false,
    note(...message) {
      waiting[waiting.length] = stringify(message);
      if (waiting.length >= room) wire.flush();
    },
    post(message) {
      waiting[waiting.length] = message;
      if (waiting.length >= room) wire.flush();
    },
    ask(...message) {
      waiting[waiting.length] = stringify(message);
      return /** @type {string | undefined} */ (wire.flush());
    },
    print(text) {
      printed += text;
      if (printed.length > MOST_PRINTED) wire.flush();
    },
    read(...question) {
      if (!wire.wants.reads && unread.length === 0) {
        waiting[waiting.length] = '["readRest"]';
        unread = /** @type {string[]} */ (wire.flush()).reverse();
      }
      return unread.pop() ?? wire.ask(...question);
    },
    flush() {
      if (printed) waiting.unshift(stringify(["print", printed, 0]));
      printed = "";
      const batch = `[${join.call(waiting)}]`;
      sent += waiting.length;
      waiting = [];
      room = sent > LARGEST_BATCH * 16 ? LARGEST_BATCH : sent >> 4;
      // No reply comes where the worker's own stack has no room left for the crossing.
      const reply = send(batch);
      if (typeof reply !== "string") throw new RangeError("stack overflow");
      const { result, over, ...wants } = parse(reply);
      if (over) wire.stop();
      wire.wants = wants;
      return result;
    },
    stop() {
      interrupt();
      for (let turn = 0; turn < ENOUGH_TURNS; turn++);
      throw new Error("stopped");
    },
  };
  return { wire };
};
