import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import type { Engine } from "../engine.ts";
import type { Recorder } from "../recorder.ts";
import { type Failure, LIMITS } from "../run.ts";
import HOST from "./host.js?raw";
import { type Instrumented, instrument } from "./instrument.ts";
import PRELUDE from "./prelude.js?raw";

const PAGES_PER_MEGABYTE = 16;
const STACK_BYTES = 256 * 1024;
const FILE = "program.js";

export async function bootQuickJs(wasmBinary: ArrayBuffer): Promise<Engine> {
  // QuickJS's own memory limit does not hold in WebAssembly; a memory with a maximum does.
  const wasmMemory = new WebAssembly.Memory({
    initial: 16 * PAGES_PER_MEGABYTE,
    maximum: LIMITS.megabytes * PAGES_PER_MEGABYTE,
  });
  const quickJs = await newQuickJSWASMModuleFromVariant(
    newVariant(variant as unknown as QuickJSSyncVariant, {
      wasmBinary,
      wasmMemory,
      locateFile: (name) => name,
    }),
  );
  const usedMegabytes = (): number => wasmMemory.buffer.byteLength / 2 ** 20;

  return {
    // Each run has a runtime of its own and none is freed, so the worker is replaced once they add up.
    reusable: () => usedMegabytes() < 32,
    run(source, recorder, isOverdue) {
      let program: Instrumented;
      try {
        program = instrument(source);
      } catch (error) {
        const { message, loc } = error as Error & { loc?: { line: number } };
        recorder.end({
          kind: "syntax",
          message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`,
          line: loc?.line,
        });
        return;
      }
      recorder.definitions = program.definitions;

      const runtime = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES, interruptHandler: isOverdue });
      const context = runtime.newContext();
      const send = context.newFunction("send", (json) =>
        context.newString(JSON.stringify(relay(JSON.parse(context.getString(json)), recorder) ?? null)),
      );
      const set = (code: string, given: QuickJSHandle): QuickJSHandle =>
        context.callFunction(context.evalCode(code, "host.js").unwrap(), context.undefined, given).unwrap();
      const step = set(HOST, set(PRELUDE, send));

      let { error } = context.evalCode(program.code, FILE, { type: "global" });
      for (let more = true; more && !error; ) {
        const jobs = runtime.executePendingJobs();
        const timer = jobs.error ? jobs : context.callFunction(step, context.undefined);
        error = timer.error;
        more = !timer.error && context.dump(timer.value as QuickJSHandle);
      }
      if (error) recorder.end(failureOf(context, error));
    },
  };
}

const TOLD = [
  "call",
  "begin",
  "return",
  "move",
  "print",
  "list",
  "label",
  "keep",
  "loop",
  "ask",
  "pause",
  "readLine",
  "exit",
] as const;

/** A message names one of the recorder's methods. JSON has made null of each missing value. */
function relay([kind, ...values]: [string, ...unknown[]], recorder: Recorder): unknown {
  recorder.recursed ||= kind === "recurse";
  const method = TOLD.find((name) => name === kind);
  return (
    method &&
    Reflect.apply(
      recorder[method],
      recorder,
      values.map((value) => value ?? undefined),
    )
  );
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
  if (/stack overflow/.test(message)) return { kind: "limit", limit: "depth", line };
  return { kind: "runtime", message: message.slice(0, 300), line };
}
