import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";
import { fingerprint } from "../../src/runner/fingerprint.ts";

/** Tells the app how to recognise QuickJS's binary. */
export function quickJsFingerprint(): Plugin {
  const binary = readFileSync(
    createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm"),
  );
  return {
    name: "quickjs-fingerprint",
    config: () => ({ define: { __QUICKJS_FINGERPRINT__: JSON.stringify(fingerprint(binary)) } }),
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
