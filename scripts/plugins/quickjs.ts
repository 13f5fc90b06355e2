import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { deflateRawSync } from "node:zlib";
import type { Plugin } from "vite";
import { fingerprint } from "../../src/runner/fingerprint.ts";

const BINARY = "@jitl/quickjs-wasmfile-release-sync/wasm";
const INSIDE = "\0quickjs-inside";

/** Tells the app how to recognise QuickJS's binary. The one file carries it deflated, which saves a fifth of its size. */
export function quickJsBinary(oneFile: boolean): Plugin {
  const binary = readFileSync(createRequire(import.meta.url).resolve(BINARY));
  return {
    name: "quickjs-binary",
    enforce: "pre",
    config: () => ({ define: { __QUICKJS_FINGERPRINT__: JSON.stringify(fingerprint(binary)) } }),
    resolveId: (id) => (oneFile && id === `${BINARY}?url` ? INSIDE : undefined),
    load: (id) =>
      id === INSIDE
        ? `export default "data:;base64,${deflateRawSync(binary, { level: 9 }).toString("base64")}"`
        : undefined,
  };
}

/** The page hands QuickJS its binary. Left alone, the worker's own reference would inline a second copy. */
export function quickJsWithoutBinary(): Plugin {
  return {
    name: "quickjs-without-binary",
    enforce: "pre",
    transform: (code, id) =>
      id.includes("quickjs-wasmfile")
        ? code.replace(/new URL\("emscripten-module\.wasm",\s*import\.meta\.url\)/, '({ href: "" })')
        : undefined,
  };
}
