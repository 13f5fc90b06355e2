import { Recorder } from "./recorder.ts";
import { type EngineFiles, type FromWorker, LIMITS, limitHit, type ToWorker } from "./run.ts";

/** Runs one program to its end. `reusable` says whether the engine is as it was afterwards. */
export interface Engine {
  /**
   * It asks `isOverdue` as it goes, and leaves the program once that is true. Ending the worker is not enough:
   * in WebKit, a loop that stays inside WebAssembly spins on.
   */
  run(code: string, recorder: Recorder, isOverdue: () => boolean): void;
  reusable(code: string): boolean;
}

export type Boot = (files: EngineFiles) => Promise<Engine>;
type Send = (message: FromWorker) => void;

/** The page's watchdog comes first. */
const GRACE_MS = 500;

/** The engine's side of the conversation in `run.ts`. It knows no worker, so tests can hold it too. */
export function answering(boot: Boot, send: Send): (message: ToWorker) => Promise<void> {
  let engine: Engine;
  return async (message) => {
    if (message.type === "run") return runOn(engine, message.code, message.answers, send);
    try {
      engine = await boot(message.files);
      send({ type: "ready" });
    } catch (error) {
      console.warn(error);
      const outOfMemory = error instanceof RangeError || /out of memory/i.test(String(error));
      send({ type: outOfMemory ? "start-failed" : "unsupported" });
    }
  };
}

function runOn(engine: Engine, code: string, answers: readonly string[], send: Send): void {
  let broken = false;
  const recorder = new Recorder(
    answers,
    (run) => {
      broken ||= limitHit(run) === "megabytes";
      send({ type: "result", run });
    },
    (progress) => send({ type: "progress", progress }),
  );
  const deadline = Date.now() + LIMITS.seconds * 1000 + GRACE_MS;
  function isOverdue(): boolean {
    if (Date.now() < deadline) return false;
    broken = true;
    recorder.end({ kind: "limit", limit: "seconds" });
    return true;
  }
  try {
    engine.run(code, recorder, isOverdue);
  } catch (error) {
    broken = true;
    // Recursion that the recorder cannot see ends by overflowing the worker's own stack.
    const overflow = error instanceof RangeError || /recursion|call stack/i.test(String(error));
    recorder.end(
      overflow
        ? { kind: "limit", limit: "depth" }
        : { kind: "runtime", message: String(error).slice(0, 300) },
    );
  }
  recorder.end();
  send({ type: "free", engine: broken ? "broken" : engine.reusable(code) ? "clean" : "used" });
}
