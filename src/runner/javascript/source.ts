import url from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import type { EngineSource } from "../download.ts";
// An inline classic worker is the one kind that also starts from a page opened as a file.
import JavaScriptWorker from "./worker.ts?worker&inline";

export const source: EngineSource = {
  files: [{ name: "quickjs.wasm", url, bytes: 503_000 }],
  createWorker: () => new JavaScriptWorker(),
};
