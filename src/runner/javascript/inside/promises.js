// QuickJS tells nobody of a promise that fails unheard.
() => {
  /** @type {unknown[]} */
  let unheard = [];
  /** @param {unknown} error */
  function rejected(error) {
    unheard = [error];
    return error;
  }
  function handled() {
    unheard = [];
  }
  const { then } = Promise.prototype;
  /** @type {(handler: any, catches: boolean) => any} */
  const watched = (handler, catches) =>
    typeof handler !== "function" || String(handler).includes("[native code]")
      ? handler
      : (/** @type {unknown} */ value) => {
          if (catches) handled();
          try {
            return handler(value);
          } catch (error) {
            throw rejected(error);
          }
        };
  /** @this {Promise<unknown>} @param {unknown} kept @param {unknown} broken */
  function thenWatched(kept, broken) {
    return then.call(this, watched(kept, false), watched(broken, true));
  }
  Object.defineProperty(Promise.prototype, then.name, { value: thenWatched });

  return { promises: { rejected, handled, unheard: () => unheard } };
};
