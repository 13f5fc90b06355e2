import { Recorder } from "./recorder.ts";
import type { FromWorker, ToWorker } from "./run.ts";

/** Runs one program to its end. `reusable` says whether the engine is as it was afterwards. */
export interface Engine {
  run(code: string, recorder: Recorder): void;
  reusable(code: string): boolean;
}

export type Boot = (files: Readonly<Record<string, Blob>>) => Promise<Engine>;
type Send = (message: FromWorker) => void;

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
      send({ type: "unsupported" });
    }
  };
}

function runOn(engine: Engine, code: string, answers: readonly string[], send: Send): void {
  let broken = false;
  const recorder = new Recorder(
    answers,
    (run) => {
      broken ||= run.failure?.kind === "limit" && run.failure.limit === "megabytes";
      send({ type: "result", run });
    },
    (progress) => send({ type: "progress", progress }),
  );
  try {
    engine.run(code, recorder);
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
