import { answering, type Boot } from "./engine.ts";
import type { ToWorker } from "./run.ts";

/** Connects an engine to the worker that it runs in. */
export function serveEngine(boot: Boot): void {
  const answer = answering(boot, self.postMessage.bind(self));
  addEventListener("message", ({ data }: MessageEvent<ToWorker>) => answer(data));
}
