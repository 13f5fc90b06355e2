import { Recorder } from "./recorder.ts";
import type { FromWorker, Run, ToWorker } from "./run.ts";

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
    if (message.type === "run") return runOn(engine, message.code, message.disks, send);
    try {
      engine = await boot(message.files);
      send({ type: "ready" });
    } catch (error) {
      console.warn(error);
      send({ type: "unsupported" });
    }
  };
}

function runOn(engine: Engine, code: string, disks: number, send: Send): void {
  let finished: Run | undefined;
  let crashed = false;
  const recorder = new Recorder(
    disks,
    (run) => {
      // A program past a limit may never give control back, so its result leaves at once.
      if (run.failure?.kind === "limit") send({ type: "done", run, engine: "broken" });
      else finished = run;
    },
    (text) => send({ type: "output", text }),
  );
  try {
    engine.run(code, recorder);
  } catch (error) {
    crashed = true;
    // Recursion that the recorder cannot see ends by overflowing the worker's own stack.
    const overflow = error instanceof RangeError || /recursion|call stack/i.test(String(error));
    recorder.end(
      overflow
        ? { kind: "limit", limit: "depth" }
        : { kind: "runtime", message: String(error).slice(0, 300) },
    );
  }
  recorder.end();
  if (finished)
    send({
      type: "done",
      run: finished,
      engine: crashed ? "broken" : engine.reusable(code) ? "clean" : "used",
    });
}
