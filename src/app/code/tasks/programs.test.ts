import { describe, expect, test } from "vitest";
import { markedAs } from "../../../../e2e/support/engines.ts";
import { TASKS } from "../../../marking/exercises/tasks.ts";
import { completes } from "../../../marking/mark-task.ts";
import { programFor } from "./programs.ts";

describe.each([
  ["python", "zh"],
  ["javascript", "en"],
])("%s", (language, lang) => {
  const mark = (task, solved) => markedAs(task, language, programFor(task, language, lang, solved));

  test.each(TASKS)("the solution of %s completes it, and its starter runs but does not", async (task) => {
    const [solution, starter] = [await mark(task, true), await mark(task, false)];
    expect([completes(solution), solution.failure, solution.trace.facts.calls > 1]).toEqual([
      true,
      undefined,
      true,
    ]);
    expect([completes(starter), starter.failure]).toEqual([false, undefined]);
  });

  test("the chart has the calls and the depth of each size", async () => {
    const { costs } = await mark("fib", true);
    expect(costs.slice(0, 7).map(({ calls }) => calls)).toEqual([1, 1, 3, 5, 9, 15, 25]);
    expect(costs.at(-1)).toEqual({ size: 15, calls: 1973, depth: 15 });
    expect((await mark("hanoi", true)).costs.at(-1)).toMatchObject({ size: 8, calls: 255, depth: 8 });
  });
});
