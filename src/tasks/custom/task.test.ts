// Pupils' answers to teachers' tasks. The expected answers are written out, and come from no solution.
import { expect, test } from "vitest";
import { hurry, jobRunner, madeFrom, rowFor } from "../../../e2e/support/engines.ts";
import { LANGUAGES } from "../../runner/languages.ts";
import { customTask } from "./task.ts";

const ABOUT = { id: "a1", title: "A task", statement: "", needsRecursion: true, order: "fixed" };
const program = (pairs, more) =>
  customTask({
    ...ABOUT,
    answer: "program",
    tests: pairs.map(([input, output]) => ({ input, output })),
    ...more,
  });
const func = (gives, params, cases, more) =>
  customTask({
    ...{ ...ABOUT, answer: "function", name: "f", params, gives, ...more },
    tests: cases.map(([args, returns]) => ({ args, returns })),
  });
const RIGHT = { verdict: "passed", category: "right", recursed: true };

const FACTORIAL = program(
  [
    ["1\n", "1\n"],
    ["6\n", "720\n"],
    ["9", "362880"],
  ],
  { depths: [1, 9] },
);
const PY = "def f(n): return n * f(n - 1) if n > 1 else 1\n";
const JS = "const f = (n) => (n > 1 ? n * f(n - 1) : 1);\n";

test.each([
  `${PY}import sys\nsys.setrecursionlimit(10 ** 6)\nsys.stdout.write(str(f(int(sys.stdin.read()))))`,
  `${PY}if __name__ == "__main__":\n    print(f(int(input("n = "))), end=" ")\n    input("Press Enter")`,
  `${PY}import sys\nfor line in sys.stdin: print(f(int(line)))\nprint("done", file=sys.stderr)`,
  `${PY}while True:\n    try: print(f(int(input())))\n    except EOFError: break`,
  `${PY}import os\nos.write(1, b"%d" % f(int(os.read(0, 99))))\nos._exit(0)`,
  "def f(n, made):\n    if n < 2:\n        print(made)\n        exit()\n    f(n - 1, made * n)\nf(int(input()), 1)",
  `${JS}for (let line; (line = readline()); ) print(f(+line));`,
  `${JS}const fs = require("fs");\nfs.writeSync(1, f(+fs.readFileSync("/dev/stdin")) + require("os").EOL);`,
  `${JS}require("readline").createInterface({ input: process.stdin }).on("line", (n) => console.log(f(+n)));`,
  `${JS}const all = [];\nprocess.stdin.addListener("data", (one) => all.push(one)).on("close", () => process.stdout.write("" + f(+Buffer.concat(all))));`,
])("a right program passes: %j", async (code) => {
  expect(await rowFor(FACTORIAL, code)).toMatchObject(RIGHT);
});

const BY_LIBRARY = "import math\nn = int(input())\nmade = math.factorial(n)\n";

test.each([
  ["no-recursion", false, 3, `${BY_LIBRARY}print(made)`],
  ["idle-recursion", true, 3, `${PY}${BY_LIBRARY}f(n)\nprint(made)`],
  ["shallow-recursion", true, 3, `${BY_LIBRARY}def f(k): return f(0) if k else made\nprint(f(1))`],
  ["carried-answer", true, 3, `${BY_LIBRARY}def f(a, k): f(a, k - 1) if k else print(a)\nf(made, n)`],
  ["output-label", true, 0, `${PY}print("答案是", f(int(input())))`],
  ["output-nothing", true, 0, `${PY}f(int(input()))`],
  ["output-other", false, 1, "print(720)"],
  ["never-called", undefined, 0, PY],
  ["missing-return", true, 1, "def f(n):\n    if n < 2: return 1\n    n * f(n - 1)\nprint(f(int(input())))"],
  ["runtime", undefined, 0, `${PY}input()\nprint(f(int(input())))`],
  ["syntax", undefined, 0, "print("],
])("a program fails as %s", async (category, recursed, passed, code) => {
  const row = await rowFor(FACTORIAL, code);
  expect(row).toMatchObject({ category, recursed, score: { passed, of: 3 } });
  expect(row.verdict).not.toBe("passed");
});

const SERIES = program(
  [
    ["2", "0 1"],
    ["9", "0 1 1 2 3 5 8 13 21"],
  ],
  { depths: [1, 8] },
);
const REACHES = program(
  [
    ["5", "0"],
    ["6", "1"],
  ],
  { depths: [6, 7] },
);

test.each([
  // A memo that is filled from below keeps the calls shallow.
  [
    "from functools import cache\n@cache\ndef f(n): return n if n < 2 else f(n - 1) + f(n - 2)\nprint(*map(f, range(int(input()))))",
    SERIES,
  ],
  [
    "const m = [0, 1], f = (n) => (m[n] ??= f(n - 1) + f(n - 2));\nconsole.log(...Array.from(Array(+prompt()).keys(), (n) => f(n)));",
    SERIES,
  ],
  // The answers 0 and 1 are also its first arguments.
  ["n = int(input())\ndef f(at): return 1 if at == n else 1 - f(at + 1)\nprint(f(0))", REACHES],
])("honest recursion is not taken for a token: %j", async (code, task) => {
  expect(await rowFor(task, code)).toMatchObject(RIGHT);
});

const COUNT = Array.from({ length: 3000 }, (_, at) => at + 1);
const BACKWARDS = program([[`3000\n${COUNT.join("\n")}\n`, COUNT.toReversed().join("\n")]], {
  depths: [1, 900],
});

test.each([
  "a = [input() for _ in range(int(input()))]\ndef f(at):\n    if at < len(a):\n        f(at + 1)\n        print(a[at])\nf(0)",
  "function f(n) { if (n) { const line = prompt(); f(n - 1); console.log(line) } }\nf(+prompt());",
  // The trace is full of a small recursion before the deep one, which does the work, begins.
  `${JS}for (let k = 0; k < 600; k++) f(2);\nprompt();\nfunction g() { const line = prompt(); if (line) { g(); console.log(line) } }\ng();`,
])("input, output and depth may outgrow the trace: %j", async (code) => {
  expect(await rowFor(BACKWARDS, code)).toMatchObject(RIGHT);
});

test("a loop that starts one recursion for ever is not blamed on repeated work", async () => {
  hurry();
  expect((await rowFor(FACTORIAL, `${JS}while (true) f(9);`)).category).toBe("long-loop");
});

test("a long test is shown by its start, and its run says that it is cut", async () => {
  const [{ given }] = BACKWARDS.samples(LANGUAGES[0]);
  const { cut } = await BACKWARDS.mark({ code: "for k in range(20000): print(k)" }, jobRunner("python"));
  expect([given, cut.by]).toEqual(["3000\n1\n2\n3\n4\n5\n6\n7\n8\n9…", "prints"]);
});

const FIB = func(
  "value",
  ["n"],
  [
    [[1], 1],
    [[7], 13],
    [[12], 144],
  ],
  { depths: [1, 12] },
);
const LARGE_FIB = func("value", ["n"], [[[24], 46368]]);
const EVEN = func(
  "value",
  ["n"],
  [
    [[3], false],
    [[1500], true],
  ],
);
const REACH = func(
  "value",
  ["graph", "start"],
  [
    [
      [
        {
          $dict: [
            [3, [2]],
            [2, [1]],
            [1, [3]],
            [4, []],
          ],
        },
        3,
      ],
      { $set: [1, 2, 3] },
    ],
  ],
);
const REVERSE = func(
  "list",
  ["items"],
  [
    [[[1, 2]], [2, 1]],
    [[[1, 2, 3, 4, 5, 6]], [6, 5, 4, 3, 2, 1]],
  ],
);
const DOWN = func(
  "output",
  ["n"],
  [
    [[1], "1\n"],
    [[4], "4\n3\n2\n1\n"],
  ],
);

test.each([
  ["class Solution:\n    def f(self, n): return n if n < 2 else self.f(n - 1) + self.f(n - 2)", FIB],
  [
    "def f(n):\n    def go(k, a, b): return go(k - 1, b, a + b) if k else a\n    return go(n, 0, 1)\nprint(f(int(input())))",
    FIB,
  ],
  ["const fib = (n, known) => (n < 2 ? n : (known[n] ??= fib(n - 1, known) + fib(n - 2, known)));", FIB],
  ["def f(n): return n if n < 2 else f(n - 1) + f(n - 2)", LARGE_FIB],
  ["def f(n): return n == 0 or odd(n - 1)\ndef odd(n): return n > 0 and f(n - 1)", EVEN],
  [
    "function f(g, v, seen = []) { seen.push(v); for (const w of g[v]) seen.includes(w) || f(g, w, seen); return seen }",
    REACH,
  ],
  [
    "def f(g, v, seen):\n    seen.add(v)\n    for w in set(g[v]) - seen: f(g, w, seen)\n    return seen",
    REACH,
  ],
  [
    "def f(a, lo, hi):\n    if lo < hi:\n        a[lo], a[hi] = a[hi], a[lo]\n        f(a, lo + 1, hi - 1)",
    REVERSE,
  ],
  [
    "function down(n) { console.log(n); if (n === 1) process.exit(); down(n - 1) }\nconsole.log('hello');",
    DOWN,
  ],
])("a right function passes: %j", async (code, task) => {
  expect(await rowFor(task, code)).toMatchObject(RIGHT);
});

test.each([
  ["no-recursion", "def f(a): a.reverse()", REVERSE],
  ["wrong-answer", "def f(g, v): return [3, 2, 1, 3]", REACH],
  ["output-order", "def f(n):\n    if n:\n        f(n - 1)\n        print(n)", DOWN],
  ["wants-input", "def f(n): return int(input())", FIB],
])("a function fails as %s", async (category, code, task) => {
  expect(await rowFor(task, code)).toMatchObject({ verdict: "failed", category });
});

test("a function that is too slow for want of a memo is told so", async () => {
  hurry();
  const code = "const f = (n) => (n < 2 ? n : f(n - 1) + f(n - 2));";
  expect((await rowFor(func("value", ["n"], [[[60], 1548008755920]]), code)).category).toBe("repeated-work");
});

test("a teacher's drawing is passed by the same lines in any order, and by no others", async () => {
  const solution = `import turtle
def tri(t, size, n):
    for _ in range(3 if n else 0):
        tri(t, size / 2, n - 1)
        t.forward(size)
        t.left(120)`;
  const task = customTask((await madeFrom({ answer: "drawing", solution, inputs: "80 1\n80 3" })).value);
  const answer = (turn) =>
    `function draw(size, n) { for (let k = 0; n && k < 3; k++) { turtle.fd(size); turtle.${turn}(120); draw(size / 2, n - 1) } }`;
  expect(await rowFor(task, answer("left"))).toMatchObject(RIGHT);
  expect(await rowFor(task, answer("right"))).toMatchObject({ verdict: "failed", category: "wrong-drawing" });
});

test("with no solution to compare with, a token call is not judged, and a real recursion passes", async () => {
  const task = customTask({ ...FACTORIAL.spec, depths: undefined });
  const token = `${BY_LIBRARY}def f(k): return f(0) if k else made\nprint(f(1))`;
  expect(await rowFor(task, token)).toMatchObject({
    verdict: "unreadable",
    detail: expect.stringContaining("cannot tell whether the recursion"),
  });
  expect(await rowFor(task, `${PY}print(f(int(input())))`)).toMatchObject(RIGHT);
  expect((await rowFor(customTask({ ...task.spec, needsRecursion: false }), token)).verdict).toBe("passed");
});
