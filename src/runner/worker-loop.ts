import { Recorder } from "./recorder.ts";
import type { FromWorker, Run, ToWorker } from "./run.ts";

/** Runs one program to its end. `reusable` says whether the engine is as it was afterwards. */
export interface Engine {
  run(code: string, recorder: Recorder): void;
  reusable(code: string): boolean;
}

/** The worker's side of the conversation in `run.ts`. */
export function serveEngine(boot: (files: Readonly<Record<string, Blob>>) => Promise<Engine>): void {
  const send: (message: FromWorker) => void = self.postMessage.bind(self);
  let engine: Engine;

  addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
    if (data.type === "boot") {
      try {
        engine = await boot(data.files);
        send({ type: "ready" });
      } catch (error) {
        console.warn(error);
        send({ type: "unsupported" });
      }
      return;
    }
    let finished: Run | undefined;
    let crashed = false;
    const recorder = new Recorder(
      data.disks,
      (run) => {
        // A program past a limit may never give control back, so its result leaves at once.
        if (run.failure?.kind === "limit") send({ type: "done", run, engine: "broken" });
        else finished = run;
      },
      (text) => send({ type: "output", text }),
    );
    try {
      engine.run(data.code, recorder);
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
        engine: crashed ? "broken" : engine.reusable(data.code) ? "clean" : "used",
      });
  });
}
