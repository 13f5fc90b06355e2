import { useLayoutEffect, useState } from "preact/hooks";

/** Tells components that something outside them, such as the address or storage, has changed. */
export interface Signal {
  fire(): void;
  readonly listeners: Set<() => void>;
}

export function createSignal(): Signal {
  const listeners = new Set<() => void>();
  return {
    listeners,
    fire(): void {
      for (const listener of listeners) listener();
    },
  };
}

/** Reads a value, and renders again when the signal fires and the value is another. */
export function useSignal<T>({ listeners }: Signal, read: () => T): T {
  const value = read();
  const [, refresh] = useState(0);
  useLayoutEffect(() => {
    const check = (): void => {
      if (read() !== value) refresh((count) => count + 1);
    };
    check();
    listeners.add(check);
    return () => void listeners.delete(check);
  });
  return value;
}
