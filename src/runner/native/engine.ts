import type { Engine, Host } from "../engine.ts";
import { fingerprint } from "../fingerprint.ts";
import type { Supplies } from "../messages.ts";
import type { Failure, Job } from "../run.ts";
import { type Build, buildOf } from "./build.ts";
import { makeRuntime, precompile, RECIPE } from "./compile.ts";
import { HEADERS } from "./headers.ts";
import { COMPILER, RESOURCES } from "./names.ts";
import { Process } from "./process.ts";
import { toolchainOf } from "./toolchain.ts";
import { makeTest } from "./trial.ts";

/** The tower is tried with a changed number at each of its sizes. */
const MOST_BUILDS = 12;

const bufferOf = (bytes: Uint8Array): ArrayBuffer => bytes.slice().buffer;

/** It changes with all that the precompiled header is made of. */
export const headerName = (resourceBytes: number): string =>
  `${fingerprint(new TextEncoder().encode(RECIPE + JSON.stringify(HEADERS))).checksum}-${resourceBytes}.pch`;

/** C and C++ share it. `keep` is given the precompiled header once that has been made. */
export async function bootNative(given: Supplies, keep?: (header: ArrayBuffer) => void): Promise<Engine> {
  const binary = given[COMPILER] as ArrayBuffer | WebAssembly.Module;
  const llvm = binary instanceof WebAssembly.Module ? binary : await WebAssembly.compile(binary);
  const run = toolchainOf(llvm, given[RESOURCES] as ArrayBuffer, HEADERS);
  const runtime = (given.runtime as ArrayBuffer | undefined) ?? bufferOf(makeRuntime(run));
  let supplies: Supplies = { ...given, [COMPILER]: llvm, runtime };
  const builds = new Map<string, Build | Failure>();

  function buildFor({ code, language, effects = [] }: Job, host: Host): Build | Failure {
    function precompiled(): Uint8Array {
      if (!supplies.header) {
        const header = bufferOf(host.untimed("loading", () => precompile(run)));
        supplies = { ...supplies, header };
        keep?.(header);
      }
      return new Uint8Array(supplies.header as ArrayBuffer);
    }
    const key = `${language} ${effects} ${code}`;
    const tools = { run, runtime: new Uint8Array(runtime), precompiled };
    const build =
      builds.get(key) ?? host.untimed("compiling", () => buildOf(code, language === "cpp", effects, tools));
    builds.delete(key);
    builds.set(key, build);
    if (builds.size > MOST_BUILDS) builds.delete(builds.keys().next().value as string);
    return build;
  }

  return {
    get supplies() {
      return supplies;
    },
    // Each run has a memory of its own, and a program can reach nothing outside that.
    tidy: () => true,
    canRenew: () => true,
    run(job, host) {
      const build = buildFor(job, host);
      if ("kind" in build) return build;
      host.wire.begin("syntax", build.syntax);
      if (job.syntaxOnly) return undefined;
      const process = new Process(build, job, host);
      if (job.test) return makeTest(process, job.test, host);
      return process.attempt(() => {
        process.begin();
        process.main();
        process.finish();
      });
    },
  };
}
