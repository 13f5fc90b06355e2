import type { EngineFile } from "../download.ts";

declare const __PYTHON_FILES__: readonly EngineFile[];

/** Set by the build. Empty in the one-file app, for which Python is too large. */
export const PYTHON_FILES: readonly EngineFile[] = __PYTHON_FILES__;

/** Why Python cannot run here, as far as that shows before its download. */
export function whyNoPython(): "not-included" | "unsupported" | undefined {
  if (PYTHON_FILES.length === 0) return "not-included";
  // Pyodide needs Chrome 112, Firefox 112 or Safari 16.4. These marks came with Safari 16.4 and Firefox 115.
  const recent =
    typeof WebAssembly === "object" &&
    "Tag" in WebAssembly &&
    "toSorted" in Array.prototype &&
    typeof CompressionStream === "function";
  return recent ? undefined : "unsupported";
}
