import type { EngineState, FromWorker, Progress, Supplies, ToWorker } from "./messages.ts";
import { NoRun } from "./no-run.ts";
import { packed } from "./packed-run.ts";
import { Recorder } from "./recorder.ts";
import { type Failure, type Job, LIMITS, limitHit, type Run } from "./run.ts";
import { Wire } from "./wire.ts";

/** What an engine has of the world outside, for one run. */
export interface Host {
  send(batch: string): string;
  /** For an engine whose hooks are our own code, and so need no batches. */
  readonly wire: Wire;
  /** Does work that is no part of the program's time. */
  untimed<T>(what: NonNullable<Progress["busy"]>, work: () => T): T;
  /** The recorder has ended the run. The engine then leaves the program, whatever that catches. */
  isOver(): boolean;
  /**
   * An engine asks this as it goes, and once it is true, sends what it holds and leaves the program. Ending
   * the worker is not enough: in WebKit, a loop that stays inside WebAssembly spins on.
   */
  isOverdue(): boolean;
}

/** Runs one program, as often as its marking needs. */
export interface Engine {
  run(job: Job, host: Host): Failure | undefined;
  /** Clears the last run away. False if something of it is left that could act on the next. */
  tidy(): boolean;
  /** Whether `renew` would leave nothing at all of the program, so that the worker can take another. */
  canRenew?(): boolean;
  renew?(): void;
  /** What later workers can start from more quickly. No program has touched it. */
  readonly supplies?: Supplies;
}

export type Boot = (supplies: Supplies) => Promise<Engine>;
type Send = (message: FromWorker) => void;

/** Noting calls slows a program, so it has the rest of its time to itself. */
const NOTING_MS = 4000;

/** The engine's side of the conversation in `messages.ts`. It knows no worker, so tests can hold it too. */
export function answering(
  boot: Boot,
  send: Send,
  now = (): number => Date.now(),
): (message: ToWorker) => Promise<void> {
  let engine: Engine;
  return async (message) => {
    if (message.type === "run") {
      if (message.renews) engine.renew?.();
      const before = engine.supplies;
      const ended = runOn(engine, message.job, send, now);
      if (ended instanceof NoRun) return send({ type: "no-run", obstacle: ended.obstacle });
      const supplies = engine.supplies === before ? undefined : engine.supplies;
      return send({ type: "free", engine: ended ? tidied(engine) : "broken", supplies });
    }
    try {
      engine = await boot(message.supplies);
      send({ type: "ready", supplies: engine.supplies });
    } catch (error) {
      console.warn(error);
      const outOfMemory = error instanceof RangeError || /out of memory/i.test(String(error));
      send({
        type: "no-run",
        obstacle: error instanceof NoRun ? error.obstacle : outOfMemory ? "start-failed" : "unsupported",
      });
    }
  };
}

function tidied(engine: Engine): EngineState {
  try {
    return !engine.tidy() ? "used" : engine.canRenew?.() ? "renewable" : "clean";
  } catch {
    // Freeing a long chain of objects can overflow the worker's stack, through no fault of the program.
    return "used";
  }
}

/** Sends the run, and says whether the engine has survived it. */
function runOn(engine: Engine, job: Job, send: Send, now: () => number): boolean | NoRun {
  let [broken, overdue] = [false, false];
  function onEnd(run: Run): void {
    broken ||= limitHit(run) === "megabytes";
    send({ type: "result", run: packed(run) });
  }
  const wire = new Wire(
    (syntax) => new Recorder(job, syntax, onEnd, (progress) => send({ type: "progress", progress })),
  );
  let start = now();
  let busy: Progress["busy"];
  const host: Host = {
    wire,
    untimed(what, work) {
      const [before, began] = [busy, now()];
      busy = what;
      send({ type: "progress", progress: { busy } });
      const made = work();
      busy = before;
      if (!busy) start += now() - began;
      send({ type: "progress", progress: { busy } });
      return made;
    },
    send(batch) {
      wire.recorder.late = now() - start > NOTING_MS && !overdue;
      return wire.receive(batch);
    },
    isOver: () => wire.recorder.over,
    isOverdue() {
      const spent = now() - start;
      overdue = spent > LIMITS.seconds * 1000;
      wire.recorder.late = spent > NOTING_MS && !overdue;
      return overdue;
    },
  };

  let failure: Failure | undefined;
  try {
    failure = engine.run(job, host);
  } catch (error) {
    if (error instanceof NoRun) return error;
    broken = true;
    // Recursion through a built-in can overflow the worker's own stack.
    const overflow = error instanceof RangeError || /recursion|call stack/i.test(String(error));
    failure = overflow
      ? { kind: "limit", limit: "depth" }
      : { kind: "runtime", message: String(error).slice(0, 300) };
  }
  wire.recorder.end(overdue ? { kind: "limit", limit: "seconds" } : failure);
  // An engine that is put back by `renew` may have been left in the middle of anything.
  return (!broken && !overdue) || (engine.canRenew?.() === true && !engine.renew);
}

/** Connects an engine to the worker that it runs in. */
export function serveEngine(boot: Boot): void {
  const answer = answering(boot, self.postMessage.bind(self));
  addEventListener("message", ({ data }: MessageEvent<ToWorker>) => answer(data));
}
