import { effect, type Signal, signal } from "./signals.ts";

const PREFIX = "hanoi-lab:";
const values = new Map<Signal<unknown>, { key: string; first: unknown }>();

function ifStorage(use: () => void): void {
  try {
    use();
  } catch {
    // Where it is blocked or full, a value lasts until the next reload.
  }
}

/** A value that lasts as long as the browser's tab, through reloads. It is no progress, and is not exported. */
export function forThisVisit<T>(name: string, first: T): Signal<T> {
  const key = PREFIX + name;
  const kept = signal(first);
  values.set(kept, { key, first });
  ifStorage(() => {
    kept.value = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? first;
  });
  effect(() => {
    const text = JSON.stringify(kept.value ?? null);
    ifStorage(() => {
      // First, or a value that is too large would leave the one before it.
      sessionStorage.removeItem(key);
      sessionStorage.setItem(key, text);
    });
  });
  return kept;
}

/** Puts every such value back to its first, also those of screens that are not loaded. */
export function forgetVisit(except: Signal<unknown>): void {
  ifStorage(() => {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(PREFIX) && key !== values.get(except)?.key) sessionStorage.removeItem(key);
  });
  for (const [kept, { first }] of values) if (kept !== except) kept.value = first;
}
