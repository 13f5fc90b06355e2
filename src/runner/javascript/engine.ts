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
    run(source, recorder) {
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
      recorder.functions = program.functions;

      const runtime = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES });
      const context = runtime.newContext();
      const send = context.newFunction("send", (json) =>
        context.newString(relay(JSON.parse(context.getString(json)), recorder)),
      );
      context.callFunction(
        context.unwrapResult(context.evalCode(PRELUDE, "prelude.js")),
        context.undefined,
        send,
      );

      const error =
        context.evalCode(program.code, FILE, { type: "global" }).error ?? runtime.executePendingJobs().error;
      if (error) recorder.end(failureOf(context, error));
    },
  };
}

function relay([kind, ...values]: [string, ...unknown[]], recorder: Recorder): string {
  if (kind === "input") return recorder.input(String(values[0]));
  if (kind === "call") return recorder.call(...(values as Parameters<Recorder["call"]>)) ? "noted" : "";
  if (kind === "return") recorder.return(Number(values[0]));
  if (kind === "move") recorder.move(...(values as Parameters<Recorder["move"]>));
  if (kind === "print") recorder.print(String(values[0]), Number(values[1]));
  return "";
}

function failureOf(context: QuickJSContext, handle: QuickJSHandle): Failure {
  const error = context.dump(handle);
  const message =
    error?.message === undefined ? String(JSON.stringify(error)) : `${error.name}: ${error.message}`;
  const line = Number(new RegExp(`${FILE}:(\\d+)`).exec(String(error?.stack))?.[1]) || undefined;
  // With no memory left for an error object, QuickJS throws null, or something that cannot be read.
  if (error === null || error === "" || /out of memory|string too long|invalid string length/i.test(message))
    return { kind: "limit", limit: "megabytes", line };
  if (/stack overflow/.test(message)) return { kind: "limit", limit: "depth", line };
  return { kind: "runtime", message: message.slice(0, 300), line };
}
