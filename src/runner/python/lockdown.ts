import { LIMITS } from "../run.ts";

const WAYS_OUT = [
  ...[
    "fetch",
    "XMLHttpRequest",
    "WebSocket",
    "WebSocketStream",
    "WebTransport",
    "EventSource",
    "importScripts",
    "FontFace",
  ],
  ...[
    "Worker",
    "SharedWorker",
    "BroadcastChannel",
    "Notification",
    "indexedDB",
    "caches",
    "postMessage",
    "eval",
  ],
];

export function remove(...names: readonly string[]): void {
  for (let holder: object | null = globalThis; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of names) Reflect.deleteProperty(holder, name);
  }
}

/**
 * Python can reach JavaScript objects, so the worker itself gives up the network, storage, and every way
 * of making new code, since new code could use `import()`.
 */
export function lockDown(): void {
  remove(...WAYS_OUT);
  Reflect.deleteProperty(Object.getPrototypeOf(navigator), "storage");
  for (const sample of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    const prototype = Object.getPrototypeOf(sample);
    const refuse = (): never => {
      throw new TypeError("A program cannot run JavaScript.");
    };
    const inert = new Proxy(prototype.constructor, {
      apply: refuse,
      construct: refuse,
      getPrototypeOf: () => Function.prototype,
    });
    Object.defineProperty(prototype, "constructor", { value: inert });
  }
  Object.assign(globalThis, { Function: Function.prototype.constructor });

  // Pyodide makes its own memory, so the limit goes on growing it. Python then raises MemoryError.
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * 65_536 > LIMITS.megabytes * 2 ** 20)
      throw new RangeError("memory limit");
    return grow.call(this, pages);
  };
}
