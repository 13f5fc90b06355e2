import { Recorder } from "./recorder.ts";
import {
  type EngineFiles,
  type Failure,
  type FromWorker,
  type Job,
  LIMITS,
  limitHit,
  type Run,
  type ToWorker,
} from "./run.ts";
import { Wire } from "./wire.ts";

/** Runs one program to its end. `reusable` says whether the engine can be as it was afterwards. */
export interface Engine {
  /**
   * It asks `isOverdue` as it goes, and once that is true it sends what it holds and leaves the program. Ending
   * the worker is not enough: in WebKit, a loop that stays inside WebAssembly spins on.
   */
  run(job: Job, send: (batch: string) => string, isOverdue: () => boolean): Failure | undefined;
  reusable(code: string): boolean;
  /** Forgets the earlier programs, where runs share their state. */
  restore?(): void;
}

export type Boot = (files: EngineFiles) => Promise<Engine>;
type Send = (message: FromWorker) => void;

/** Noting calls slows a program, so it has the rest of its time to itself. */
const NOTING_MS = 4000;

/** The engine's side of the conversation in `run.ts`. It knows no worker, so tests can hold it too. */
export function answering(boot: Boot, send: Send): (message: ToWorker) => Promise<void> {
  let engine: Engine;
  return async (message) => {
    if (message.type === "run") {
      if (message.fresh) engine.restore?.();
      return runOn(engine, message.job, send);
    }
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

function runOn(engine: Engine, job: Job, send: Send): void {
  let [broken, overdue] = [false, false];
  function onEnd(run: Run): void {
    broken ||= limitHit(run) === "megabytes";
    send({ type: "result", run });
  }
  const wire = new Wire(
    (definitions) =>
      new Recorder(job, definitions, onEnd, (progress) => send({ type: "progress", progress })),
  );
  const start = Date.now();
  function take(batch: string): string {
    wire.recorder.late = Date.now() - start > NOTING_MS && !overdue;
    return wire.receive(batch);
  }
  function isOverdue(): boolean {
    overdue = Date.now() - start > LIMITS.seconds * 1000;
    return overdue;
  }

  let failure: Failure | undefined;
  try {
    failure = engine.run(job, take, isOverdue);
  } catch (error) {
    broken = true;
    // Recursion through a built-in can overflow the worker's own stack.
    const overflow = error instanceof RangeError || /recursion|call stack/i.test(String(error));
    failure = overflow
      ? { kind: "limit", limit: "depth" }
      : { kind: "runtime", message: String(error).slice(0, 300) };
  }
  wire.recorder.end(overdue ? { kind: "limit", limit: "seconds" } : failure);
  send({ type: "free", engine: broken || overdue ? "broken" : engine.reusable(job.code) ? "clean" : "used" });
}
