import { afterEach, expect, test, vi } from "vitest";
import { markedAs, taskNamed } from "../../../../e2e/support/engines.ts";
import { CORRECT } from "../../../../e2e/support/programs.ts";
import { resultOf } from "./row.ts";

afterEach(() => vi.unstubAllGlobals());

test.each([
  [3, true],
  [11, false],
])("a run of %i disks keeps its verdict, and its trace only if that is short", async (disks, isKept) => {
  vi.stubGlobal("__BUILD_ID__", "test");
  const code = CORRECT.javascript.provided.replace("Number(prompt())", disks);
  const marked = await markedAs("hanoi", "javascript", code);
  const { words, outcome } = resultOf(
    { content: { kind: "javascript" } },
    { task: taskNamed("hanoi") },
    marked,
  );
  expect([words.en.verdict, words.en.tried, outcome === marked]).toEqual(["optimal", "Disks: 1–8", isKept]);
});
