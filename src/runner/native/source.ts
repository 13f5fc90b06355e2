import type { EngineSource } from "../download.ts";
import { keptFiles } from "../kept-files.ts";
import { compilerFiles } from "./files.ts";
// An inline worker inherits the page's content security policy, which a worker loaded by URL would not.
import NativeWorker from "./worker.ts?worker&inline";

export const source: EngineSource = {
  files: compilerFiles(),
  kept: keptFiles("hanoi-lab-compiler"),
  missing: "no-compiler",
  createWorker: () => new NativeWorker(),
};
