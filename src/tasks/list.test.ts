// Whatever a task's file says is run here, so a new exercise needs no test of its own.
import { describe, expect, test } from "vitest";
import { markedAs, taskNamed } from "../../e2e/support/engines.ts";
import { textbook } from "../../e2e/support/oracle.ts";
import { LANGS } from "../i18n/lang.ts";
import { LANGUAGES } from "../runner/languages.ts";
import { ALL_TASKS, COURSE, DRAWINGS, SET_TASKS, taskAfter, taskFrom } from "./list.ts";

const SCRIPTS = LANGUAGES.filter(({ isTyped }) => !isTyped);
const EXERCISES = COURSE.filter(({ tests }) => tests);
const WRONG = [...EXERCISES, ...DRAWINGS].flatMap(({ id, wrongAnswers }) =>
  wrongAnswers.map((one) => ({ id, ...one })),
);

test("each task has its own name, drafts and link", () => {
  for (const nameOf of [({ id }) => id, (task) => task.draftName("python")])
    expect(new Set(ALL_TASKS.map(nameOf)).size).toBe(ALL_TASKS.length);
  expect(ALL_TASKS.filter((task) => taskFrom(task.link, ALL_TASKS).value !== task)).toEqual([]);
});

test("a link's rules choose among the towers only, and a teacher cannot set the free task", () => {
  const idOf = (params) => taskFrom(params, SET_TASKS).value?.id;
  const links = [
    {},
    { rules: "cyclic" },
    { rules: "classic" },
    { task: "fib", rules: "cyclic" },
    { task: "free" },
  ];
  expect(links.map(idOf)).toEqual(["hanoi", "hanoi-cyclic", "hanoi", "fib", undefined]);
  expect([taskAfter(taskNamed("hanoi-cyclic")).id, taskAfter(COURSE.at(-1)).id]).toEqual([
    "kth-move",
    "free",
  ]);
});

test.each(EXERCISES)("$id describes its tests, and knows a wrong answer", ({ tests, wrongAnswers }) => {
  expect(tests.filter(({ about, returns }) => !about || returns === undefined)).toEqual([]);
  expect(Math.min(tests.length, wrongAnswers.length)).toBeGreaterThan(0);
});

test.each(EXERCISES)("$id says so if it tests 0 or something empty", ({ tests, text }) => {
  const hasEmpty = tests.some(({ args }) => !args[0] || args[0].length === 0);
  expect([
    /\(0\)|0 [:,]|be 0|empty|""/.test(text.en.statement),
    /\(0\)|是 0|空|""/.test(text.zh.statement),
  ]).toEqual([hasEmpty, hasEmpty]);
});

test("the tests that are worked out have the known answers", () => {
  const last = (id) => taskNamed(id).tests.at(-1).returns;
  expect(["moves", "factorial", "fib", "stairs"].map(last)).toEqual([
    4095, 6_402_373_705_728_000, 610, 165_580_141,
  ]);
  expect(taskNamed("permutations").tests[4].returns.join(" ")).toBe("abc acb bac bca cab cba");
  const small = taskNamed("kth-move").tests.filter(({ args }) => args[0] <= 10);
  expect(small.map(({ returns }) => returns)).toEqual(
    small.map(({ args: [n, k, ...pegs] }) => textbook(n, ...pegs)[k - 1]),
  );
});

// native.test.ts has C and C++.
describe.each(SCRIPTS.map((language, index) => [language.id, language, LANGS.at(-1 - (index % 2))]))(
  "%s",
  (id, language, lang) => {
    test.each([...COURSE, ...DRAWINGS])(
      "the solution of $id completes it, and its starter runs but does not",
      async (task) => {
        const solution = await markedAs(task.id, id, task.solution(language, lang));
        const starter = await markedAs(task.id, id, task.starter(language, lang));
        expect([solution.completes, solution.failure, solution.trace.facts.calls > 1]).toEqual([
          true,
          undefined,
          true,
        ]);
        expect([starter.completes, starter.failure]).toEqual([false, undefined]);
      },
    );

    test.each(WRONG)("$id fails for: $about", async (answer) => {
      const { verdict, failing, mistakes, faultyLine } = await markedAs(answer.id, id, answer[id]);
      expect([verdict, failing?.call, mistakes[0]?.kind]).toEqual([
        "failed",
        answer.fails?.[id] ?? answer.fails,
        answer.mistake,
      ]);
      expect(faultyLine).toBe(answer.line);
    });

    test("the chart has the calls and the depth of each size", async () => {
      const costsOf = async (task) =>
        (await markedAs(task, id, taskNamed(task).solution(language, lang))).costs;
      const costs = await costsOf("fib");
      expect(costs.slice(0, 7).map(({ calls }) => calls)).toEqual([1, 1, 3, 5, 9, 15, 25]);
      expect(costs.at(-1)).toEqual({ size: 15, calls: 1973, depth: 15 });
      expect((await costsOf("hanoi")).at(-1)).toMatchObject({ size: 8, calls: 255, depth: 8 });
    });
  },
);
