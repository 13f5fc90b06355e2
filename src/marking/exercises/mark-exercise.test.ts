import { describe, expect, test } from "vitest";
import { markedAs } from "../../../e2e/support/engines.ts";
import { textbook } from "../../../e2e/support/oracle.ts";
import { runningCall, snapshotAt } from "../../trace/trace.ts";
import { EXERCISES } from "./exercises.ts";

test("the expected answers are the known ones", () => {
  const { moves, factorial, fib, stairs, gcd, permutations } = EXERCISES;
  expect([
    moves.answer(12),
    factorial.answer(18),
    fib.answer(15),
    stairs.answer(40),
    gcd.answer(0, 5),
  ]).toEqual([4095, 6_402_373_705_728_000, 610, 165_580_141, 5]);
  expect(permutations.answer("abc").join(" ")).toBe("abc acb bac bca cab cba");
  const all = textbook(5, "B", "C", "A");
  expect(all.map((_, index) => EXERCISES["kth-move"].answer(5, index + 1, "B", "C", "A"))).toEqual(all);
});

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

/** A task, a program in each language, and what its outcome must hold. */
const WRONG = {
  "no base case": [
    "factorial",
    "def factorial(n):\n    return n * factorial(n - 1)",
    "function factorial(n) {\n  return n * factorial(n - 1) }",
    { failing: { call: "factorial(0)", expected: "1", got: undefined }, mistakes: [{ kind: "never-stops" }] },
  ],
  "a base case that 0 passes by": [
    "factorial",
    "def factorial(n):\n    return 1 if n == 1 else n * factorial(n - 1)",
    "const factorial = (n) => (n === 1 ? 1 : n * factorial(n - 1));",
    { failing: { call: "factorial(0)" }, mistakes: [{ kind: "misses-base" }] },
  ],
  "a problem that does not shrink": [
    "total",
    "def total(items):\n    if not items: return 0\n    return items[0] + total(items)",
    "function total(items) {\n  if (!items.length) return 0;\n  return items[0] + total(items) }",
    { failing: { call: "total([0])" }, mistakes: [{ kind: "not-smaller", line: 3 }] },
  ],
  "a missing return": [
    "gcd",
    "def gcd(a, b):\n    if b == 0: return a\n    gcd(b, a % b)",
    "function gcd(a, b) {\n  if (b === 0) return a;\n  gcd(b, a % b);\n}",
    { failing: { call: "gcd(0, 1)", expected: "1" }, mistakes: [{ kind: "missing-return", line: 3 }] },
  ],
  "a wrong base value": [
    "fib",
    "def fib(n):\n    if n < 2: return 1\n    return fib(n - 1) + fib(n - 2)",
    "function fib(n) {\n  if (n < 2) return 1;\n  return fib(n - 1) + fib(n - 2) }",
    { failing: { call: "fib(0)", expected: "0", got: "1" }, mistakes: [{ kind: "wrong-base", line: 2 }] },
  ],
  "a wrong base value that shows only further in": [
    "gcd",
    "def gcd(a, b):\n    if b == 0: return 1\n    return gcd(b, a % b)",
    "function gcd(a, b) {\n  if (b === 0) return 1;\n  return gcd(b, a % b) }",
    { mistakes: [{ kind: "wrong-base", call: "gcd(2, 0)", line: 2 }] },
  ],
  "work repeated until the limit": [
    "stairs",
    "def stairs(n): return n if n < 3 else stairs(n - 1) + stairs(n - 2)",
    "const stairs = (n) => (n < 3 ? n : stairs(n - 1) + stairs(n - 2));",
    { failing: { call: "stairs(30)" }, mistakes: [{ kind: "repeated-work" }] },
  ],
  "a search of one item at a time": [
    "search",
    "def search(items, x, at=0): return -1 if at == len(items) else at if items[at] == x else search(items, x, at + 1)",
    "const search = (items, x, at = 0) => at === items.length ? -1 : items[at] === x ? at : search(items, x, at + 1);",
    { mistakes: [{ kind: "too-many-calls", size: 100 }] },
  ],
  "right answers with no recursion": [
    "moves",
    "def moves(n): return 2 ** n - 1\ndef idle(n): return n and idle(n - 1)\nidle(3)",
    "const moves = (n) => 2 ** n - 1;\nconst idle = (n) => n && idle(n - 1);\nidle(3);",
    { mistakes: [{ kind: "no-recursion" }] },
  ],
  "a wrong step, which proves none of the named mistakes": [
    "moves",
    "def moves(n): return 0 if n == 0 else moves(n - 1) + 1",
    "const moves = (n) => (n === 0 ? 0 : moves(n - 1) + 1);",
    { failing: { call: "moves(2)", expected: "3", got: "2" }, mistakes: [] },
  ],
  "another name": [
    "fib",
    "def fibonacci(n): return n",
    "const fibonacci = (n) => n;",
    { failure: { kind: "no-function" } },
  ],
};

describe.each([
  ["python", 1],
  ["javascript", 2],
])("%s", (language, column) => {
  test.each(Object.entries(WRONG))("it fails for %s", async (_, row) => {
    expect(await markedAs(row[0], language, row[column])).toMatchObject({ verdict: "failed", ...row[3] });
  });

  test("the smallest failing test opens as a trace, at its fault", async () => {
    const { trace } = await markedAs("gcd", language, WRONG["a missing return"][column]);
    const now = snapshotAt(trace, trace.opensAt);
    expect([now.event, runningCall(now).args]).toEqual(["return", ["0", "1"]]);
  });

  test("a program that cannot be read is an error, and no failed test", async () => {
    expect(await markedAs("fib", language, "fib(")).toMatchObject({
      verdict: "error",
      failure: { kind: "syntax" },
    });
  });
});
