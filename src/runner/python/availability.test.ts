import { afterEach, expect, test, vi } from "vitest";

afterEach(() => vi.unstubAllGlobals());

test("Safari before 16.4, which has wasm exceptions and toSorted, is not offered Python", async () => {
  vi.stubGlobal("__PYTHON_FILES__", [{ name: "pyodide.mjs" }]);
  const { whyNoPython } = await import("./availability.ts");
  expect(whyNoPython()).toBeUndefined();
  vi.stubGlobal("CompressionStream", undefined);
  expect(whyNoPython()).toBe("unsupported");
});
