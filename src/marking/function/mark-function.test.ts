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

const FACTORIAL = "def f(n): return n * f(n - 1) if n else 1";
const search = (params, again) => `def find(${params}):
    if lo > hi: return -1
    mid = (lo + hi) // 2
    if a[mid] == x: return mid
    return find(${again("mid + 1", "hi")}) if a[mid] < x else find(${again("lo", "mid - 1")})`;

test.each([
  ["factorial", "python", `def check(n): return n >= 0\n${FACTORIAL}\ndef show(n): print(f(n))\nshow(5)`],
  ["factorial", "python", `def by_loop(n):\n    return 0\n${FACTORIAL}`],
  ["factorial", "python", `${FACTORIAL}\ndef table(n): return [f(k) for k in range(n)]`],
  ["factorial", "python", `import sys\n${FACTORIAL}\nprint(f(int(sys.argv[1])))`],
  ["factorial", "python", "def f(n, made): return f(n - 1, made * n) if n else made"],
  ["factorial", "javascript", "const tools = { of(n) { return n ? n * this.of(n - 1) : 1 } };"],
  ["factorial", "javascript", "module.exports = function f(n) { return n ? n * f(n - 1) : 1 }"],
  ["factorial", "javascript", "class M { static f(n) { return n ? n * M.f(n - 1) : 1 } }"],
  ["fib", "python", `${FACTORIAL}\ndef fibo(n): return n if n < 2 else fibo(n - 1) + fibo(n - 2)`],
  [
    "fib",
    "python",
    "n = int(input())\nm = [0] * (n + 1)\ndef f(k):\n    m[k] = m[k] or (k if k < 2 else f(k - 1) + f(k - 2))\n    return m[k]\nprint(f(n))",
  ],
  [
    "fib",
    "python",
    "def pair(n):\n    if n == 0: return 0, 1\n    a, b = pair(n // 2)\n    c, d = a * (2 * b - a), a * a + b * b\n    return (d, c + d) if n % 2 else (c, d)\ndef f(n): return pair(n)[0]",
  ],
  [
    "fib",
    "javascript",
    "const seen = [0, 1];\nfunction fill(n) { if (!(n in seen)) { fill(n - 1); seen[n] = seen[n - 1] + seen[n - 2] } }\nconst fib = (n) => (fill(n), seen[n]);",
  ],
  [
    "fib",
    "javascript",
    "const f = (n) => (n < 2 ? n : (known[n] ??= f(n - 1) + f(n - 2)));\nconst first = f(1), known = {};\nf(9);",
  ],
  [
    "stairs",
    "javascript",
    "var climb = function (n, memo) { return n < 3 ? n : (memo[n] ??= climb(n - 1, memo) + climb(n - 2, memo)) };",
  ],
  ["total", "python", "def add(a, n): return add(a, n - 1) + a[n - 1] if n else 0"],
  ["total", "javascript", "const add = (i, a) => (i < a.length ? a[i] + add(i + 1, a) : 0);"],
  ["reverse", "python", "def go(s, made=''): return go(s[1:], s[0] + made) if s else made"],
  ["search", "python", search("a, x, lo, hi", (lo, hi) => `a, x, ${lo}, ${hi}`)],
  ["search", "python", search("hi, lo, x, a", (lo, hi) => `${hi}, ${lo}, x, a`)],
  [
    "search",
    "python",
    search("a, lo, hi, x", (lo, hi) => `a, ${lo}, ${hi}, x`)
      .replace(">", ">=")
      .replace("mid - 1", "mid"),
  ],
  [
    "permutations",
    "python",
    "def each(s):\n    if not s: yield []\n    for i, c in enumerate(s):\n        for rest in each(s[:i] + s[i + 1:]): yield [c] + rest",
  ],
  [
    "factorial",
    "javascript",
    "const Z = (f) => (n) => f(Z(f))(n);\nconst factorial = Z((self) => (n) => (n ? n * self(n - 1) : 1));",
  ],
  [
    "sort",
    "python",
    "def bubble(a, n):\n    for i in range(n - 1):\n        if a[i] > a[i + 1]: a[i], a[i + 1] = a[i + 1], a[i]\n    if n > 1: bubble(a, n - 1)\ndef show(a): print(a)",
  ],
  [
    "sort",
    "python",
    "def sort(a): return a and [min(a)] + sort([x for i, x in enumerate(a) if i != a.index(min(a))])",
  ],
])("%s in %s is taken as it was written: %j", async (task, language, code) => {
  expect(await markedAs(task, language, code)).toMatchObject({ verdict: "passed", mistakes: [] });
});

test.each([
  [
    "factorial",
    "python",
    "import math\ndef f(n):\n    if n: f(n - 1)\n    return math.factorial(n)",
    "idle-recursion",
  ],
  ["moves", "javascript", "const moves = (n) => (n ? 0 * moves(n - 1) : 0) + 2 ** n - 1;", "idle-recursion"],
  ["sort", "python", "def sort(a): return sorted(a[:1] + sort(a[1:])) if a else a", "idle-recursion"],
  ["total", "python", "def total(a, k=0): return total(a, k + 1) if k < len(a) else sum(a)", "built-in"],
  [
    "gcd",
    "javascript",
    "function gcd(a, b) { if (a < b) return gcd(b, a); while (b) [a, b] = [b, a % b]; return a }",
    "shallow-recursion",
  ],
  [
    "reverse",
    "python",
    "def reverse(s, again=True): return reverse(s, False) if again else s[::-1]",
    "shallow-recursion",
  ],
  [
    "reverse",
    "python",
    "def copy(s): return s and s[0] + copy(s[1:])\ndef reverse(s): return copy(s[::-1])",
    "carried-answer",
  ],
  [
    "moves",
    "javascript",
    "const moves = (n, all = 2 ** n - 1) => (n ? moves(n - 1, all) : all);",
    "carried-answer",
  ],
  [
    "search",
    "javascript",
    "const search = (a, x, k = a.length) => (k ? search(a, x, k >> 1) : a.indexOf(x));",
    "built-in",
  ],
  [
    "permutations",
    "python",
    "import itertools\ndef each(s, again=True):\n    yield from each(s, False) if again else itertools.permutations(s)",
    "shallow-recursion",
  ],
])("%s in %s has right answers, and no work for its recursion: %j", async (task, language, code, kind) => {
  expect(await markedAs(task, language, code)).toMatchObject({ verdict: "failed", mistakes: [{ kind }] });
});

test("a function is not chosen because it passes", async () => {
  const { verdict, failing } = await markedAs(
    "factorial",
    "python",
    `${FACTORIAL}\ndef outer(n): return f(n) + 1`,
  );
  expect([verdict, failing.call]).toEqual(["failed", "outer(0)"]);
  expect((await markedAs("factorial", "python", `${FACTORIAL}\ndef factorial(n): return n`)).verdict).toBe(
    "failed",
  );
});

test("of two functions with an equal claim, the one that the program calls is its answer", async () => {
  const code = `${FACTORIAL}\ndef g(n): return n + g(n - 1) if n else 1\nprint(g(5))`;
  expect(await markedAs("factorial", "python", code)).toMatchObject({ verdict: "failed", testedAs: "g" });
});

test("a local variable with the task's name is no function", async () => {
  const code = "function f(n) { var factorial = n ? n + f(n - 1) : '1'; return factorial }";
  expect((await markedAs("factorial", "javascript", code)).verdict).toBe("failed");
});

test.each([
  "print(120)",
  `def g(n): return n and g(n - 1) + n\n${FACTORIAL}`,
  "def f(n, a, b): return n",
  "def f(n):\n    if n: f(n - 1)\n    print(n)",
  "def f(n): return m[n] if n in m else n * f(n - 1)\ndef main():\n    global m\n    m = {0: 1}",
])("where no function can be called, the code is not blamed: %j", async (code) => {
  const marked = await markedAs("factorial", "python", code);
  expect(marked).toMatchObject({ verdict: "unreadable", mistakes: [], failure: undefined });
  expect(marked.card("en").remarks[0].code).toBe("factorial(n)");
});

test("only a solution that is right elsewhere is told that it lacks the empty case", async () => {
  const flagOf = async (step) =>
    (await markedAs("factorial", "python", `def f(n): return 1 if n == 1 else ${step}`)).failsOnlyEmpty;
  expect([await flagOf("n * f(n - 1)"), await flagOf("n + f(n - 1)")]).toEqual([true, false]);
});

test("a wrong sort in place lacks no return, and one that builds new lists does", async () => {
  const inPlace = "def sort(a, n=None):\n    n = len(a) if n is None else n\n    if n > 1: sort(a, n - 1)";
  expect(await markedAs("sort", "python", inPlace)).toMatchObject({
    failing: { got: "[2, 1]" },
    mistakes: [],
  });
  const building = "def sort(a):\n    if len(a) < 2: return a\n    [min(a)] + sort(sorted(a)[1:])";
  expect(await markedAs("sort", "python", building)).toMatchObject({
    failing: { got: "None" },
    mistakes: [{ kind: "missing-return" }],
  });
});

test("a first call that is one short is not blamed on the base case", async () => {
  const code =
    "def total(a, n=None):\n    if n is None: n = len(a) - 1\n    if n <= 0: return 0\n    return a[n - 1] + total(a, n - 1)";
  expect(await markedAs("total", "python", code)).toMatchObject({ verdict: "failed", mistakes: [] });
});

test.each([
  ["free", "def f(n): return n * f(n - 1)\nf(5)", "0"],
  ["free", "def f(n): return 1 if n == 0 else n * f(n - 2)\nf(5)", "1"],
  ["factorial", "def f(n): return n * f(n - 1)", "0"],
  [
    "hanoi",
    'def f(n, a, b, c):\n    f(n - 1, a, c, b)\n    move(a, c)\n    f(n - 1, b, a, c)\nf(3, "A", "B", "C")',
    "0",
  ],
])("with no base case, %s opens where the calls should have stopped: %j", async (task, code, n) => {
  const { trace } = await markedAs(task, "python", code);
  expect(runningCall(snapshotAt(trace, trace.opensAt)).args[0]).toBe(n);
});

const PROGRAMS = {
  python: {
    noReturn: "def gcd(a, b):\n    if b == 0: return a\n    gcd(b, a % b)",
    wrongBase: "def gcd(a, b): return gcd(b, a % b) if b else 1",
    wrongStep: "def moves(n): return 0 if n == 0 else moves(n - 1) + 1",
    endless: "def factorial(n): return n * factorial(n - 1)",
  },
  javascript: {
    noReturn: "function gcd(a, b) {\n  if (b === 0) return a;\n  gcd(b, a % b);\n}",
    wrongBase: "const gcd = (a, b) => (b ? gcd(b, a % b) : 1);",
    wrongStep: "const moves = (n) => (n === 0 ? 0 : moves(n - 1) + 1);",
    endless: "const factorial = (n) => n * factorial(n - 1);",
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

  test("a program that cannot be read is an error, and no failed test", async () => {
    expect(await markedAs("fib", language, "fib(")).toMatchObject({
      verdict: "error",
      failure: { kind: "syntax" },
    });
  });
});

test("a wrong search is shown with both kinds of upper bound, unless its own call tells which is meant", async () => {
  const code = `function find(a, x, lo, hi) {
  if (lo >= hi) return -1;
  const mid = (lo + hi) >> 1;
  return a[mid] === x ? mid : a[mid] < x ? find(a, x, mid + 1, hi) : find(a, x, lo, mid - 1);
}`;
  const said = async (more) =>
    JSON.stringify((await markedAs("search", "javascript", code + more)).card("en"));
  expect(await said("")).toMatch(
    /length, at find\(\[1, 3\], 1, 0, 2\).*last place, at find\(\[1\], 1, 0, 0\)/,
  );
  const told = await said("\nconst a = [1];\nfind(a, 1, 0, a.length - 1);");
  expect([told.includes("find([1], 1, 0, 0)"), told.includes("cannot tell")]).toEqual([true, false]);
});

test("a generator that calls itself as often for every size does not do the work", async () => {
  const code = `import itertools
def each(s, again=4):
    yield from each(s, again - 1) if again else map("".join, itertools.permutations(s))
def permutations(text): return list(each(text))`;
  expect((await markedAs("permutations", "python", code)).mistakes).toEqual([{ kind: "shallow-recursion" }]);
});

test.each([
  ["total", "function total(a, i, sum) { return i === a.length ? sum : total(a, i + 1, sum + a[i]) }"],
  ["reverse", "function reverse(s, made) { return s ? reverse(s.slice(1), s[0] + made) : made }"],
  ["reverse", "function reverse(s, i, made) { return i < 0 ? made : reverse(s, i - 1, made + s[i]) }"],
  [
    "permutations",
    "function permutations(s, start) { return s ? [...s].flatMap((c, i) => permutations(s.slice(0, i) + s.slice(i + 1), start + c)) : [start] }",
  ],
])("a parameter that gathers the answer of %s is not taken for a bound: %j", async (id, code) => {
  expect((await markedAs(id, "javascript", code)).verdict).toBe("passed");
});

test.each([
  ["reverse", "function reverse(s, made) { return s ? reverse(s.slice(1), made + s[0]) : made }", /, ''\)$/],
  ["total", "function total(a, i, n) { return i === n ? 1 : a[i] + total(a, i + 1, n) }", /\[\], 0, 0\)$/],
])("a wrong %s is shown with the call that was meant", async (id, code, call) => {
  expect((await markedAs(id, "javascript", code)).failing.call).toMatch(call);
});

const ONE_TOO_FAR = {
  python: "def sum(a, n): return 0 if n == 0 else a[n] + sum(a, n - 1)\n",
  javascript: "function sum(a, n) { return n === 0 ? 0 : a[n] + sum(a, n - 1) }\n",
  c: "int sum(int a[], int n) { return n == 0 ? 0 : a[n] + sum(a, n - 1); }\n",
  cpp: "int sum(int a[], int n) { return n == 0 ? 0 : a[n] + sum(a, n - 1); }\n",
};

test.each(["python", "javascript", "c"])(
  "one further parameter is shown in each reading in %s",
  async (id) => {
    const marked = await markedAs("total", id, ONE_TOO_FAR[id]);
    expect(marked.failing.call).toBe("sum([0], 1)");
    for (const said of [JSON.stringify(marked.card("en")), marked.row("en").detail])
      expect(said).toMatch(/cannot tell.*length, at sum\(\[0\], 1\).*last place, at sum\(\[\], -1\)/);
  },
);

test.each([
  ["python", "a = [4, 5, 6]\nn = len(a)\nsum(a, n)", "sum([0], 1)"],
  ["javascript", "sum([4, 5, 6], 2)", "sum([], -1)"],
  ["c", "int main() { int a[] = {4, 5, 6}; sum(a, 3); }", "sum([0], 1)"],
  ["cpp", "int main() { int a[] = {4, 5, 6}, last = 2; sum(a, last); }", "sum([], -1)"],
  ["c", '#include <stdio.h>\nint main() { int a[9], n; scanf("%d", &n); sum(a, n - 1); }', "sum([], -1)"],
  ["c", "int main() { int a[4] = {4, 5, 6}; sum(a, 3); }", undefined],
])("in %s the program's own call is followed, where it shows the way: %j", async (id, own, call) => {
  const marked = await markedAs("total", id, ONE_TOO_FAR[id] + own);
  expect(JSON.stringify(marked.card("en")).includes("cannot tell")).toBe(!call);
  expect(marked.failing.call).toBe(call ?? "sum([0], 1)");
});

test.each([
  ["", true],
  ['int main() { char s[20] = "abc"; back(s, 3); }', false],
])("a text's length is also followed in C: %j", async (own, isInDoubt) => {
  const code = `#include <stdio.h>\nvoid back(char *s, int n) { if (n > 1) { putchar(s[n - 1]); back(s, n - 1); } }\n${own}`;
  const marked = await markedAs("reverse", "c", code);
  expect([marked.verdict, Boolean(marked.readings)]).toEqual(["failed", isInDoubt]);
});

const gathering = (params, more = "") => `def subsets(${params}):
    if i == len(a): out.append(made)
    else:
        subsets(a, i + 1, made${more})
        subsets(a, i + 1, made + [a[i]]${more})
    return out
`;

test.each([
  ["subsets", gathering("a, i=0, made=[], out=[]")],
  [
    "queens",
    "def put(n, rows, count={'all': 0}):\n    count['all'] += len(rows) == n\n    for c in range(n):\n        if all(c != o and abs(c - o) != len(rows) - r for r, o in enumerate(rows)): put(n, rows + [c])\n    return count['all']\ndef queens(n): return put(n, [])",
  ],
  [
    "maze",
    "def maze(g, r, c, seen=set()):\n    if not (0 <= r < len(g) and 0 <= c < len(g[0])) or g[r][c] == '#' or (r, c) in seen: return False\n    seen.add((r, c))\n    return g[r][c] == 'E' or any(maze(g, r + y, c + x) for y, x in [(0, 1), (1, 0), (0, -1), (-1, 0)])",
  ],
])("a default that keeps the last call's work fails %s", async (id, code) => {
  expect(await markedAs(id, "python", code)).toMatchObject({
    verdict: "failed",
    mistakes: [{ kind: "shared-default", line: 1 }],
  });
});

test.each([
  [
    "stairs",
    "python",
    "def f(n, memo={}):\n    if n not in memo: memo[n] = n if n < 3 else f(n - 1) + f(n - 2)\n    return memo[n]",
    false,
  ],
  ["subsets", "python", `out = []\n${gathering("a, i=0, made=[]")}subsets([1])\nout.clear()`, true],
  ["subsets", "python", `found = []\n${gathering("a, i=0, made=[], out=found")}`, true],
  ["subsets", "python", `${gathering("a, i=0, made=[], out=[]", ", out")}subsets([1], out=[])`, true],
  [
    "total",
    "javascript",
    "let sum = 0;\nfunction total(a) { if (a.length) { sum += a.pop(); total(a) } return sum }",
    true,
  ],
])("%s in %s passes, and is told if a second call is wrong: %j", async (id, language, code, isTold) => {
  const marked = await markedAs(id, language, code);
  expect([marked.verdict, JSON.stringify(marked.card("en")).includes("second time")]).toEqual([
    "passed",
    isTold,
  ]);
});

test.each([
  [
    "python",
    "def each(s):\n    if s: yield from each(s[1:])\n    yield s\ndef reverse(s):\n    list(each(s))\n    return s[::-1]",
    "idle-recursion",
  ],
  [
    "javascript",
    "function* each(s) { if (s) yield* each(s.slice(1)) }\nfunction reverse(s) { [...each(s)]; return [...s].reverse().join('') }",
    "idle-recursion",
  ],
  [
    "python",
    "def each(s):\n    if s:\n        yield s[0]\n        yield from each(s[1:])\ndef reverse(s): return ''.join(each(s[::-1]))",
    "carried-answer",
  ],
  [
    "python",
    "def each(s, k):\n    if k: yield from each(s, k - 1)\n    else: yield from reversed(s)\ndef reverse(s): return ''.join(each(s, len(s)))",
    "built-in",
  ],
  [
    "javascript",
    "function* each(s) { if (s) { const rest = each(s.slice(1)); yield* rest; yield s[0] } }\nconst reverse = (s) => [...each(s)].join('');",
    undefined,
  ],
  [
    "python",
    "def each(s, i):\n    if i < len(s):\n        yield from each(s, i + 1)\n        yield s[i]\ndef reverse(s): return ''.join(each(s, 0))",
    undefined,
  ],
])("a generator in %s whose calls grow must also do the work: %j", async (language, code, kind) => {
  const { verdict, mistakes } = await markedAs("reverse", language, code);
  expect([verdict, mistakes[0]?.kind]).toEqual([kind ? "failed" : "passed", kind]);
});

test.each([
  ["python", "def factorial(n):\n    return 0\nprint(factorial(4))"],
  ["javascript", "function factorial(n) {\n  return 0;\n}\nconsole.log(factorial(4));"],
])("in %s, a test's call is not shown on the line of the program's own", async (language, code) => {
  const { trace } = await markedAs("factorial", language, code);
  const now = snapshotAt(trace, trace.body().find(({ kind }) => kind === "call").first);
  expect([runningCall(now).args, now.line ?? 0]).toEqual([["0"], expect.toBeOneOf([0, 1])]);
});
