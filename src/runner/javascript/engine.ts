import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSSyncVariant,
} from "quickjs-emscripten-core";
import type { Engine } from "../engine.ts";
import { LIMITS } from "../run.ts";
import { deepen } from "./deepen.ts";
import { execute } from "./execute.ts";
import { type Instrumented, instrument } from "./instrument.ts";

const PAGES_PER_MEGABYTE = 16;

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
  const memory = (): Uint8Array => new Uint8Array(wasmMemory.buffer);
  const unused = memory().slice();
  let isUsed = false;
  /** QuickJS has no state but its memory, and freeing a runtime that was interrupted is not safe. */
  function wipe(): void {
    if (isUsed) memory().fill(0, unused.length).set(unused);
    isUsed = true;
  }

  return {
    // Each run begins by wiping the last, so that no result waits for that.
    tidy: () => true,
    run(job, { send, isOver, isOverdue }) {
      let program: Instrumented;
      try {
        program = instrument(job);
      } catch (error) {
        const { message, loc } = error as Error & { loc?: { line: number } };
        return {
          kind: "syntax",
          message: `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`,
          line: loc?.line,
        };
      }

      if (job.syntaxOnly) return void send(JSON.stringify([["syntax", program.syntax]]));

      wipe();
      let isDeep = false;
      const mustLeave = (): boolean => isOver() || isOverdue();
      const failure = execute(quickJs, job, program, {
        send: (batch) => (isDeep ? "" : send(batch)),
        mustLeave: () => isDeep || mustLeave(),
        deeper() {
          isDeep = true;
        },
      });
      if (!isDeep) return failure;
      wipe();
      return execute(quickJs, job, { ...program, code: deepen(program.code) }, { send, mustLeave });
    },
  };
}
