// The global `turtle` and the class `Turtle`. They only pass each call on: the turtle itself is in src/turtle/.
/** @param {import("./parts.js").Parts} parts */
(parts) => {
  const { job, wire, values, turtleMethods } = parts;
  if (!job.effects?.includes("turtle")) return {};
  const [{ isArray }, { isFinite: isOrdinary }, { entries, fromEntries, getPrototypeOf }] = [
    Array,
    Number,
    Object,
  ];
  const [DEEPEST, NO_TURTLE, OF_SCREEN] = [3, -1, {}];
  /** @type {Map<unknown, number>} */
  const numbers = new Map();
  /** @type {unknown[]} */
  const turtles = [];

  /** @type {(value: any, depth?: number) => any} */
  function plain(value, depth = 0) {
    if (typeof value === "number") return isOrdinary(value) ? value : { notFinite: `${value}` };
    if (typeof value === "string" || typeof value === "boolean" || value === undefined || value === null)
      return value;
    if (numbers.has(value)) return { turtle: numbers.get(value) };
    if (isArray(value) && depth < DEEPEST) return value.map((item) => plain(item, depth + 1));
    if (getPrototypeOf(value) !== Object.prototype || depth >= DEEPEST) return { text: values.write(value) };
    return { fields: fromEntries(entries(value).map(([key, item]) => [key, plain(item, depth + 1)])) };
  }

  /** @type {(reply: any) => unknown} */
  function revived(reply) {
    if (typeof reply !== "object" || reply === null) return reply ?? undefined;
    if (isArray(reply)) return reply.map(revived);
    if (reply.fields) return fromEntries(entries(reply.fields).map(([key, item]) => [key, revived(item)]));
    return "turtle" in reply ? turtles[reply.turtle] : revived(reply.real ?? reply.point ?? reply.tuple);
  }

  /** A plain object as the last argument stands for Python's named arguments. */
  /** @type {(subject: unknown, name: string, replies: string, given: unknown[]) => unknown} */
  function send(subject, name, replies, given) {
    parts.tellVariables();
    const args = [];
    for (let at = 0; at < given.length; at++) args[at] = plain(given[at]);
    const named = args[args.length - 1]?.fields && args.pop().fields;
    const which = subject === OF_SCREEN ? undefined : (numbers.get(subject) ?? NO_TURTLE);
    const command = named ? [which, name, args, named] : [which, name, args];
    if (replies === "never" || (replies === "bare" && given.length > 0))
      return wire.note("turtle", command, wire.line);
    // A test answers the program's questions in its own way, but not these.
    return revived(ask("turtle", command, wire.line));
  }
  const { ask } = wire;

  /** @type {<Made>(turtle: Made) => Made} */
  function numbered(turtle) {
    numbers.set(turtle, turtles.push(turtle) - 1);
    return turtle;
  }

  /** @type {(table: Record<string, string>, only?: unknown) => Record<string, (...args: unknown[]) => unknown>} */
  const methodsOf = (table, only) =>
    fromEntries(
      entries(table).map(([name, replies]) => [
        name,
        /** @this {unknown} @param {unknown[]} args */
        function (...args) {
          if (name === "write") args[0] = values.show(args[0]);
          return send(only ?? this, name, replies, args);
        },
      ]),
    );

  /** @type {(title: unknown, prompt?: unknown) => string} */
  const textinput = (title, prompt = title) => wire.ask("ask", `${prompt} `, wire.line) ?? "";
  /** An answer that will not do is asked for again. */
  /** @type {(title: unknown, prompt?: unknown, usual?: number, least?: number, most?: number) => number} */
  function numinput(title, prompt, usual, least = -Infinity, most = Infinity) {
    const value = Number(textinput(title, prompt).trim() || usual);
    return value >= least && value <= most ? value : numinput(title, prompt, usual, least, most);
  }
  const screen = Object.assign(new (class Screen {})(), methodsOf(turtleMethods.screen, OF_SCREEN), {
    textinput,
    numinput,
  });

  class Turtle {
    /** @param {unknown[]} args */
    constructor(...args) {
      send(numbered(this), "Turtle", "never", args);
    }
    clone() {
      const other = numbered(Object.assign(Object.create(getPrototypeOf(this)), this));
      send(other, "Turtle", "never", [{ like: this }]);
      return other;
    }
    getscreen() {
      return screen;
    }
  }
  Object.assign(Turtle.prototype, methodsOf(turtleMethods.turtle));
  // So that a call on the class itself is explained.
  Object.assign(Turtle, methodsOf(turtleMethods.turtle));

  // As in Python's module, it also has the screen's methods, and each of them works without its `this`.
  const turtle = numbered(Object.create(Turtle.prototype));
  function Screen() {
    return screen;
  }
  const all = { ...screen, ...methodsOf(turtleMethods.turtle, turtle), Turtle, Screen };
  for (const [name, value] of entries(all)) Object.defineProperty(turtle, name, { value, writable: true });
  Object.assign(globalThis, { turtle, Turtle });
  return { turtle, isTurtle: (/** @type {unknown} */ value) => numbers.has(value) || value === screen };
};
