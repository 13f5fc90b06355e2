import type { EngineSource } from "../download.ts";
import { keptFiles } from "../kept-files.ts";
import { pythonFiles } from "./files.ts";
// An inline worker inherits the page's content security policy, which a worker loaded by URL would not.
import PythonWorker from "./worker.ts?worker&inline";

export const source: EngineSource = {
  files: pythonFiles(),
  // Python is too large to push on everyone, so it is kept once it has been used.
  kept: keptFiles("hanoi-lab-python"),
  createWorker: () => new PythonWorker(),
};
