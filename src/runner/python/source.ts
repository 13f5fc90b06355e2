import type { EngineSource } from "../download.ts";
import { PYTHON_FILES } from "./availability.ts";
// An inline worker inherits the page's content security policy, which a worker loaded by URL would not.
import PythonWorker from "./worker.ts?worker&inline";

export const source: EngineSource = { files: PYTHON_FILES, createWorker: () => new PythonWorker() };
