import { describe, expect, test } from "vitest";
import { markedAs } from "../../../e2e/support/engines.ts";
import { runningCall, snapshotAt } from "../../trace/trace.ts";

test.each([
  ["moves", "python", "moves = lambda n: n and moves(n - 1) + 1 + moves(n - 1)"],
  [
    "factorial",
    "python",
    "def factorial(n, made=1):\n    return factorial(n - 1, made * n) if n else made\nprint(factorial(int(input())))",
  ],
  ["factorial", "javascript", "const factorial = (n) => (n < 2 ? 1n : BigInt(n) * factorial(n - 1));"],
  [
    "total",
    "python",
    "def total(items):\n    def rest(at): return items[at] + rest(at + 1) if at < len(items) else 0\n    return rest(0)",
  ],
  ["total", "javascript", "function total(items) { return items.length ? items.pop() + total(items) : 0 }"],
  [
    "gcd",
    "python",
    "def gcd(a, b):\n    if not a or not b: return a + b\n    return gcd(a - b, b) if a > b else gcd(a, b - a)",
  ],
  [
    "stairs",
    "python",
    "from functools import cache\n@cache\ndef stairs(n): return 1 if n < 2 else stairs(n - 1) + stairs(n - 2)\nprint(stairs(40))",
  ],
  [
    "stairs",
    "javascript",
    "const stairs = (n, known = {}) => n < 3 ? n : (known[n] ??= stairs(n - 1, known) + stairs(n - 2, known));",
  ],
  [
    "permutations",
    "python",
    "def each(text):\n    if not text: yield ''\n    for at, one in enumerate(text):\n        for rest in each(text[:at] + text[at + 1:]): yield one + rest\ndef permutations(text): return list(set(each(text)))",
  ],
  [
    "sort",
    "javascript",
    "const sort = ([one, ...rest]) => one === undefined ? [] : [...sort(rest.filter((x) => x < one)), one, ...sort(rest.filter((x) => x >= one))];",
  ],
])("another right style passes %s in %s", async (task, language, code) => {
  expect(await markedAs(task, language, code)).toMatchObject({ verdict: "passed", mistakes: [] });
});

const PROGRAMS = {
  python: {
    noReturn: "def gcd(a, b):\n    if b == 0: return a\n    gcd(b, a % b)",
    wrongBase: "def gcd(a, b): return gcd(b, a % b) if b else 1",
    wrongStep: "def moves(n): return 0 if n == 0 else moves(n - 1) + 1",
    endless: "def factorial(n): return n * factorial(n - 1)",
    renamed: "def fibonacci(n): return n",
  },
  javascript: {
    noReturn: "function gcd(a, b) {\n  if (b === 0) return a;\n  gcd(b, a % b);\n}",
    wrongBase: "const gcd = (a, b) => (b ? gcd(b, a % b) : 1);",
    wrongStep: "const moves = (n) => (n === 0 ? 0 : moves(n - 1) + 1);",
    endless: "const factorial = (n) => n * factorial(n - 1);",
    renamed: "const fibonacci = (n) => n;",
  },
};

describe.each(Object.entries(PROGRAMS))("%s", (language, programs) => {
  test("the smallest failing test opens as a trace, at its fault", async () => {
    const { trace } = await markedAs("gcd", language, programs.noReturn);
    const now = snapshotAt(trace, trace.opensAt);
    expect([now.event, runningCall(now).args]).toEqual(["return", ["0", "1"]]);
  });

  test("a failing test has what was expected, and what came if anything did", async () => {
    const failing = async (task, code) => (await markedAs(task, language, code)).failing;
    expect(await failing("moves", programs.wrongStep)).toEqual({ call: "moves(2)", expected: "3", got: "2" });
    expect(await failing("factorial", programs.endless)).toEqual({ call: "factorial(0)", expected: "1" });
  });

  test("a wrong base value is named by the inner call that gave it", async () => {
    expect((await markedAs("gcd", language, programs.wrongBase)).mistakes).toEqual([
      { kind: "wrong-base", call: "gcd(2, 0)", value: "1", expected: "2", line: 1 },
    ]);
  });

  test("a function with another name is not found", async () => {
    expect(await markedAs("fib", language, programs.renamed)).toMatchObject({
      verdict: "failed",
      failure: { kind: "no-function" },
    });
  });

  test("a program that cannot be read is an error, and no failed test", async () => {
    expect(await markedAs("fib", language, "fib(")).toMatchObject({
      verdict: "error",
      failure: { kind: "syntax" },
    });
  });
});
