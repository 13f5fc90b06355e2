// C and C++ against gcc, whose answers scripts/real-compiler.ts has written down, and every built-in solution.
import { readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import expected from "../../fixtures/native/expected.json";
import { callTreeOf } from "../../src/marking/call-tree.ts";
import { c, cpp } from "../../src/runner/native/language.ts";
import { Rewriter } from "../../src/runner/native/rewriter.ts";
import { COURSE } from "../../src/tasks/list.ts";
import { TOWER_VARIANTS } from "../../src/tasks/tower/task.ts";
import { jobRunner, markedAs } from "../support/engines.ts";

const recursiveCalls = (run) =>
  [...callTreeOf(run).byFunction.values()]
    .filter((calls) => calls.some(({ outer }) => outer))
    .map(({ length }) => length)
    .sort((one, other) => one - other);

test.each(expected)("$file prints and calls as under gcc", async ({ file, input, prints, calls }) => {
  const run = jobRunner(file.split(".").pop());
  const job = { code: readFileSync(`fixtures/native/${file}`, "utf8"), answers: input, judged: { room: 0 } };
  for (const detail of [false, true]) {
    const made = await run({ ...job, detail });
    expect([made.failure, made.hazard, made.stdout]).toEqual([undefined, undefined, prints]);
    expect(recursiveCalls(made)).toEqual(calls);
  }

  // The code for stand-ins is made on first use, and here with no hook in it.
  const rewrite = vi.spyOn(Rewriter.prototype, "rewrite").mockImplementation(function () {
    return this.body.bytes;
  });
  const bare = await run({ ...job, standIns: {} }).finally(() => rewrite.mockRestore());
  expect([bare.stdout, callTreeOf(bare).calls]).toEqual([prints, []]);
});

describe.each([c, cpp])("$id", (language) => {
  test.each([...COURSE, ...TOWER_VARIANTS])(
    "the solution of $id completes it, and its starter runs but does not",
    async (task) => {
      const solution = await markedAs(task.id, language.id, task.solution(language, "en"));
      const starter = await markedAs(task.id, language.id, task.starter(language, "zh"));
      expect([solution.completes, solution.failure, solution.mistakes]).toEqual([true, undefined, []]);
      expect([starter.completes, starter.failure]).toEqual([false, undefined]);
    },
  );
});
