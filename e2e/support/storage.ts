import { createStore } from "../../src/storage/store.ts";

/** A stand-in for one browser's localStorage, with a store for each tab. It takes no value longer than `room.left`. */
export function browser(entries = {}, { full = false } = {}) {
  const room = { left: full ? 0 : Infinity };
  const items = new Map(Object.entries(entries));
  const storage = {
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (text.length > room.left) throw new DOMException("", "QuotaExceededError");
      items.set(key, text);
    },
  };
  const troubles = [];
  const tab = () =>
    createStore(
      () => storage,
      (trouble) => troubles.push(trouble),
    );
  return { items, troubles, tab, room };
}

/** Playwright's `storageState` for a browser whose localStorage is this. */
export const storageOf =
  (stored) =>
  ({ baseURL }, use) =>
    use({
      cookies: [],
      origins: [
        {
          origin: new URL(baseURL).origin,
          localStorage: Object.entries(stored).map(([name, value]) => ({ name, value })),
        },
      ],
    });
