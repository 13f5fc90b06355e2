import { afterEach, expect, test, vi } from "vitest";
import { usualLanguage } from "../languages.ts";
import { python } from "./language.ts";

afterEach(() => vi.unstubAllGlobals());

test("Safari before 16.4, which has wasm exceptions and toSorted, is not offered Python", () => {
  vi.stubGlobal("__PYTHON_FILES__", [{ name: "pyodide.mjs" }]);
  expect([python.whyUnavailable(), usualLanguage().id]).toEqual([undefined, "python"]);
  vi.stubGlobal("CompressionStream", undefined);
  expect([python.whyUnavailable(), usualLanguage().id]).toEqual(["unsupported", "javascript"]);
});
