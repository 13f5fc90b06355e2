// A runaway costs seconds. Time is counted in runs and workers, or is made up.
import { describe, expect, test } from "vitest";
import { jobRunner, runner, taskNamed, workers } from "../../e2e/support/engines.ts";
import { CORRECT, MISTAKEN } from "../../e2e/support/programs.ts";

/** `alter` gives what is different about a run. By default it takes no time. */
async function mark(task, language, code, alter = (_job, _run) => ({})) {
  const [run, before] = [jobRunner(language), workers.used];
  let runs = 0;
  const outcome = await taskNamed(task).mark({ code, size: 3 }, async (job) => {
    runs++;
    const done = await run(job);
    return { ...done, seconds: 0, ...alter(job, done) };
  });
  return { ...outcome, runs, workers: workers.used - before };
}

const PROGRAMS = {
  python: {
    catching: [
      "while True:\n    try: int(input())\n    except: pass",
      "while True:\n    try:\n        while True:\n            try: n = input()\n            finally: continue\n    except BaseException: pass",
      "def ask():\n    try: n = input()\n    except: ask()\n    ask()\nask()",
      "import contextlib, sys\nwhile True:\n    with contextlib.suppress(BaseException): int(sys.stdin.readline())",
    ],
    hanoi: `def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        print(a, "->", c)
        hanoi(n - 1, b, a, c)
while True:
    try: hanoi(int(input("How many? ")), "A", "B", "C")
    except: print("A number, please")`,
    factorial: "def factorial(n): return n * factorial(n - 1) if n else 1\n",
    retry:
      "while True:\n    try:\n        print(factorial(int(input())))\n        break\n    except: print('Again')",
    spinner: 'n = input()\nprint("A -> B\\nA -> C\\nB -> C")',
    overflows: "n = input()\ndef f(): f()\nf()",
  },
  javascript: {
    catching: [
      "for (;;) try { n = prompt() } catch {}",
      "for (;;) try { n = prompt() } finally { continue }",
      "(async () => { for (;;) try { await (async () => prompt())() } catch {} })()",
      "setInterval(() => { try { n = prompt() } catch {} })",
    ],
    hanoi: `function hanoi(n, a, b, c) { if (n > 0) { hanoi(n - 1, a, c, b); console.log(a, "->", c); hanoi(n - 1, b, a, c); } }
for (;;) try { hanoi(Number(prompt("How many? ")), "A", "B", "C"); } catch { console.log("A number, please"); }`,
    factorial: "function factorial(n) { return n ? n * factorial(n - 1) : 1; }\n",
    retry:
      'for (;;) try { console.log(factorial(Number(prompt()))); break; } catch { console.log("Again"); }',
    spinner: 'n = prompt(); console.log("A -> B\\nA -> C\\nB -> C")',
    overflows: "n = prompt(); function f() { f() }\nf()",
  },
};
const TIME_UP = { kind: "limit", limit: "seconds" };
const TOO_SLOW = { verdict: "error", failure: { kind: "limit", limit: "totalSeconds" }, mistakes: [] };

describe.each(Object.entries(PROGRAMS))(
  "%s",
  (language, { catching, hanoi, factorial, retry, overflows, spinner }) => {
    // An engine that has to wait for the time limit loses its worker.
    test.each(catching)("a program cannot catch its stop: %j", async (code) => {
      const [run, before] = [runner(language, code), workers.used];
      for (const answers of [["4"], []])
        expect(await run(answers)).toMatchObject({ ranOutOfInput: true, answers });
      expect(workers.used - before).toBe(1);
    });

    test("right programs that ask again after any error are right", async () => {
      expect(await mark("hanoi", language, hanoi)).toMatchObject({ verdict: "optimal", workers: 1 });
      expect(await mark("factorial", language, factorial + retry)).toMatchObject({
        verdict: "passed",
        workers: 1,
      });
    });

    test("a program that is slow in every run gets only a few, and no verdict on the rest", async () => {
      const slow = () => ({ seconds: 4 });
      const { homework } = CORRECT[language];
      expect(await mark("hanoi", language, homework, slow)).toMatchObject({ ...TOO_SLOW, runs: 3 });
      expect(await mark("hanoi", language, catching[0], slow)).toMatchObject({ ...TOO_SLOW, runs: 3 });
      expect(await mark("factorial", language, factorial, slow)).toMatchObject({ ...TOO_SLOW, runs: 3 });
    });

    test.each([
      ["misspelt name", { verdict: "error", failure: { kind: "runtime" }, faultyLine: 4 }],
      ["first call swapped", { verdict: "illegal", mistakes: [{ line: 3 }] }],
    ])("a slow device still shows the mistake: %s", async (name, expected) => {
      const [code] = MISTAKEN[language][name];
      expect(await mark("hanoi", language, code, () => ({ seconds: 5 }))).toMatchObject({
        ...expected,
        runs: 2,
      });
    });

    test("a program that spins after some of our answers spins twice at most", async () => {
      // Its moves ignore the size, so every way of answering is tried, each with a second size.
      let spins = 0;
      const spinsAtFive = ({ answers }, done) =>
        answers.some((one) => one.includes("5")) && ++spins && { ...done, failure: TIME_UP, seconds: 5 };
      const outcome = await mark("hanoi", language, spinner, spinsAtFive);
      expect([outcome, spins]).toMatchObject([TOO_SLOW, 2]);
    });

    test("a program that overflows each time is told so, and answers that it never reads cost no run", async () => {
      const tooDeep = { verdict: "error", failure: { limit: "depth" } };
      expect(await mark("hanoi", language, overflows, () => ({ seconds: 2 }))).toMatchObject({
        ...tooDeep,
        runs: 5,
      });
      const quick = await mark("hanoi", language, overflows);
      expect(quick).toMatchObject(tooDeep);
      expect(quick.runs).toBeLessThan(20);
    });

    test("tests that passed in time stay passed when the program's own run uses up the rest", async () => {
      const ownIsSlow = ({ test, syntaxOnly }) => ({ seconds: test || syntaxOnly ? 0.4 : 5 });
      expect(await mark("factorial", language, factorial, ownIsSlow)).toMatchObject({
        verdict: "passed",
        runs: 22,
      });
    });
  },
);
