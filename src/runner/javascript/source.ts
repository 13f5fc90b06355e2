import url from "@jitl/quickjs-wasmfile-release-sync/wasm?url";
import type { EngineSource } from "../download.ts";
import type { Fingerprint } from "../fingerprint.ts";
// An inline classic worker is the one kind that also starts from a page opened as a file.
import JavaScriptWorker from "./worker.ts?worker&inline";

/** Set by the build. */
declare const __QUICKJS_FINGERPRINT__: Fingerprint;

export const source: EngineSource = {
  files: [{ name: "quickjs.wasm", url, ...__QUICKJS_FINGERPRINT__ }],
  createWorker: () => new JavaScriptWorker(),
};
