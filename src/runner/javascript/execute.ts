import type { QuickJSContext, QuickJSHandle, QuickJSWASMModule } from "quickjs-emscripten-core";
import { TURTLE_METHODS } from "../../turtle/obey.ts";
import type { Failure, Job } from "../run.ts";
import type { Instrumented } from "./instrument.ts";

const SCRIPTS = import.meta.glob<string>("./inside/*.js", { query: "?raw", import: "default", eager: true });
const PARTS = [
  "wire",
  "values",
  "lists",
  "promises",
  "turtle",
  "heap",
  "lines",
  "hooks",
  "deep",
  "data",
  "trial",
  "host",
].map((name) => SCRIPTS[`./inside/${name}.js`]?.trim().slice(0, -1));
/** Makes the program's surroundings, and gives what the engine calls from outside. */
const SET_UP = `(json, send, interrupt, deeper) => {
  const parts = { send, interrupt, deeper, ...JSON.parse(json) };
  for (const part of [${PARTS.join(",\n")}]) Object.assign(parts, part(parts));
  return { ...parts, flush: parts.wire.flush };
}`;

const STACK_BYTES = 256 * 1024;
/** Promise jobs can make more of themselves for ever, so they are run a few at a time. */
const JOBS_AT_ONCE = 100;
const FILE = "program.js";

interface Outside {
  send(batch: string): string;
  mustLeave(): boolean;
  /** Told when the calls need more room than they have. */
  deeper?(): void;
}

/** Runs an instrumented program in a runtime of its own. */
export function execute(
  quickJs: QuickJSWASMModule,
  job: Job,
  { code, syntax, flows }: Instrumented,
  { send, mustLeave, deeper }: Outside,
): Failure | undefined {
  send(JSON.stringify([["syntax", syntax]]));
  let isAsked = false;
  function interruptHandler(): boolean {
    const interrupts = isAsked || mustLeave();
    isAsked = false;
    return interrupts;
  }
  const runtime = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES, interruptHandler });
  const context = runtime.newContext();
  const parts = context
    .callFunction(
      context.evalCode(SET_UP, "host.js").unwrap(),
      context.undefined,
      context.newString(
        JSON.stringify({
          job: { ...job, code: "" },
          definitions: syntax.definitions,
          flows,
          turtleMethods: TURTLE_METHODS,
        }),
      ),
      context.newFunction("send", (batch) => context.newString(send(context.getString(batch)))),
      context.newFunction("interrupt", () => {
        isAsked = true;
      }),
      deeper ? context.newFunction("deeper", deeper) : context.undefined,
    )
    .unwrap();
  function call(name: string): { error?: QuickJSHandle; said?: boolean } {
    const result = context.callFunction(context.getProp(parts, name), context.undefined);
    return result.error ? { error: result.error } : { said: context.dump(result.value) };
  }

  let { error } = context.evalCode(code, FILE, { type: "global" });
  if (job.test && (!error || call("hasSkipped").said)) error = call("makeTest").error;
  for (let more = !job.test; more && !error && !mustLeave(); ) {
    const jobs = runtime.executePendingJobs(JOBS_AT_ONCE);
    if (!jobs.error && runtime.hasPendingJob()) continue;
    const timer = jobs.error ? { error: jobs.error } : call("runTimer");
    [error, more] = [timer.error, timer.said === true];
  }
  runtime.removeInterruptHandler();
  if (job.detail && !mustLeave()) call("endLines");
  call("flush");
  return error && failureOf(context, error);
}

function failureOf(context: QuickJSContext, handle: QuickJSHandle): Failure {
  const error = context.dump(handle);
  const message =
    error?.message === undefined ? String(JSON.stringify(error)) : `${error.name}: ${error.message}`;
  const line = Number(new RegExp(`${FILE}:(\\d+)`).exec(String(error?.stack))?.[1]) || undefined;
  // With no memory left for an error object, QuickJS throws null, or something that cannot be read.
  if (error === null || error === "" || /out of memory|string too long|invalid string length/i.test(message))
    return { kind: "limit", limit: "megabytes", line };
  if (error?.name === "NotOffered")
    return { kind: "not-offered", name: String(error.message).slice(0, 60), line };
  if (/stack overflow|call stack size|too much recursion/.test(message))
    return { kind: "limit", limit: "depth", line };
  return { kind: "runtime", message: message.slice(0, 300), line };
}
