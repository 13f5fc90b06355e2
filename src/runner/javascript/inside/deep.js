// Runs the calls that ../deepen.ts makes a program yield.
() => {
  /** @typedef {[callee: any, self: any, args: any[]]} Call */
  /** @typedef {Generator<Call, unknown, any>} Body */
  /** Somewhat more than Node has room for. */
  const MOST_FRAMES = 20_000;
  const { apply, call, toString: sourceOf } = Function.prototype;
  let deferred = false;

  /** Array methods that call back, with the answer after which each stops. @type {Map<unknown, boolean | undefined>} */
  const visitors = new Map();
  const { map, forEach, flatMap, filter, some, find, findIndex, every, reduce } = Array.prototype;
  for (const method of [map, forEach, flatMap, filter]) visitors.set(method, undefined);
  for (const method of [some, find, findIndex, every]) visitors.set(method, method !== every);

  /** Works out the callback's answers first, and then lets the real method use them. @type {(...call: Call) => Body} */
  function* visiting(method, items, [callback, self]) {
    /** @type {unknown[]} */
    const answers = [];
    for (let at = 0, { length } = items; at < length; at++) {
      if (!(at in items)) continue;
      answers[at] = yield [callback, self, [items[at], at, items]];
      if (Boolean(answers[at]) === visitors.get(method)) break;
    }
    return method.call(items, (/** @type {unknown} */ _, /** @type {number} */ at) => answers[at]);
  }

  /** @type {(items: unknown[], args: unknown[]) => Body} */
  function* reducing(items, [callback, ...start]) {
    let sum = start.length > 0 ? start[0] : items[0];
    for (let at = start.length > 0 ? 0 : 1, { length } = items; at < length; at++)
      if (at in items) sum = yield [callback, undefined, [sum, items[at], at, items]];
    return sum;
  }

  /** A body to go into, or else the call's value. @type {(...call: Call) => { body?: Body, value?: unknown }} */
  function begin(callee, self, args) {
    if (callee === call) return begin(self, args[0], args.slice(1));
    if (callee === apply) return begin(self, args[0], Array.from(args[1] ?? []));
    if (visitors.has(callee)) return { body: visiting(callee, self, args) };
    if (callee === reduce && self.length > 0) return { body: reducing(self, args) };
    if (typeof callee !== "function" || !sourceOf.call(callee).endsWith("/*deep*/}"))
      return { value: Reflect.apply(callee, self, args) };
    deferred = true;
    return { body: Reflect.apply(callee, self, args) };
  }

  /** @param {Body} first */
  function enter(first) {
    if (deferred) {
      deferred = false;
      return first;
    }
    const bodies = [first];
    let [value, failed] = [/** @type {unknown} */ (undefined), false];
    for (let body = bodies[0]; body; body = bodies[bodies.length - 1]) {
      let goesOn = false;
      try {
        const next = failed ? body.throw(value) : body.next(value);
        [value, failed, goesOn] = [next.value, false, !next.done];
        if (!next.done) {
          if (bodies.length >= MOST_FRAMES) throw new RangeError("Maximum call stack size exceeded");
          const begun = begin(...next.value);
          if (begun.body) bodies[bodies.length] = begun.body;
          value = begun.value;
        }
      } catch (error) {
        [value, failed, deferred] = [error, true, false];
      }
      if (!goesOn) bodies.length--;
    }
    if (failed) throw value;
    return value;
  }

  Object.assign(globalThis, { __deep: { enter, same: (/** @type {unknown} */ value) => value } });
  return {};
};
