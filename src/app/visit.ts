import { effect, type Signal, signal } from "@preact/signals";

function ifStorage(use: () => void): void {
  try {
    use();
  } catch {
    // Where it is blocked or full, a value lasts until the next reload.
  }
}

/** A value that lasts as long as the browser's tab, through reloads. It is no progress, and is not exported. */
export function forThisVisit<T>(name: string, first: T): Signal<T> {
  const key = `hanoi-lab:${name}`;
  const kept = signal(first);
  ifStorage(() => {
    kept.value = JSON.parse(sessionStorage.getItem(key) ?? "null") ?? first;
  });
  effect(() => {
    const text = JSON.stringify(kept.value);
    ifStorage(() => sessionStorage.setItem(key, text));
  });
  return kept;
}
