import type { Plugin } from "vite";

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
