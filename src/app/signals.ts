// The part of @preact/signals that the app uses. The package itself is a tenth of Play's first load.
import { options, type VNode } from "preact";
// Its hooks come first, so that an effect which runs just before a render is not taken for part of it.
import "preact/hooks";

export interface ReadonlySignal<T> {
  /** The component, `computed` or `effect` that reads it runs again when it is another. */
  readonly value: T;
  /** The value, without that. */
  peek(): T;
}

export interface Signal<T> extends ReadonlySignal<T> {
  value: T;
}

/** A component, an effect or a computed value. */
interface Reader {
  /** The signals that its last run read, and what they held. */
  seen?: Map<() => unknown, unknown>;
  /** A computed value has none, and looks for changes when it is read. */
  forceUpdate?(): void;
}

const watchers = new Set<Reader>();
let reader: Reader | undefined;

const isStale = ({ seen }: Reader): boolean => [...(seen ?? [])].some(([peek, value]) => peek() !== value);

function read<T>(peek: () => T): T {
  const value = peek();
  if (reader) {
    reader.seen = (reader.seen ?? new Map()).set(peek, value);
    if (reader.forceUpdate) watchers.add(reader);
  }
  return value;
}

function runAs<T>(own: Reader, work: () => T): T {
  const outer = reader;
  reader = own;
  own.seen = undefined;
  try {
    return work();
  } finally {
    reader = outer;
  }
}

export function signal<T>(held: T): Signal<T> {
  const peek = (): T => held;
  return {
    peek,
    get value(): T {
      return read(peek);
    },
    set value(next: T) {
      if (next === held) return;
      held = next;
      // A page has only a few dozen, so all are asked.
      for (const watcher of watchers) if (isStale(watcher)) watcher.forceUpdate?.();
    },
  };
}

export function computed<T>(work: () => T): ReadonlySignal<T> {
  let last: (Reader & { result?: T }) | undefined;
  function peek(): T {
    if (!last || isStale(last)) {
      const run: typeof last = {};
      run.result = runAs(run, work);
      last = run;
    }
    return last.result as T;
  }
  return {
    peek,
    get value(): T {
      return read(peek);
    },
  };
}

/** Runs now, and at each change of what it read. */
export function effect(work: () => void): void {
  const forceUpdate = (): void => runAs(own, work);
  const own: Reader = { forceUpdate };
  forceUpdate();
}

/** Preact's add-ons know its hook before a render as `__r`, and a node's component as `__c`. */
function onEach(name: "__r" | "diffed" | "unmount", act: (component: Reader | undefined) => void): void {
  const hooks = options as Record<string, ((node: VNode) => void) | undefined>;
  const before = hooks[name];
  hooks[name] = (node) => {
    reader = undefined;
    before?.(node);
    act((node as { __c?: Reader }).__c);
  };
}

onEach("__r", (component) => {
  reader = component as Reader;
  reader.seen = undefined;
});
onEach("diffed", () => {});
onEach("unmount", (component) => watchers.delete(component as Reader));
