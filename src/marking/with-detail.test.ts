import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CHANGERS } from "../../e2e/support/data-programs.ts";
import { detailed, scenesOf, variablesOf } from "../../e2e/support/detail.ts";
import { markedAs } from "../../e2e/support/engines.ts";
import { CORRECT } from "../../e2e/support/programs.ts";
import { plainLines, realLines } from "../../e2e/support/real-lines.ts";
import { RECURSIONS } from "../../e2e/support/recursions.ts";
import cases from "../../fixtures/debugging/expected.json";
import { isPlain } from "../runner/syntax.ts";
import { nextRunOf, snapshotOf, strideFrom } from "../trace/detail.ts";
import { callsIn } from "../trace/trace.ts";
import { withDetail } from "./with-detail.ts";

const shared = (file) => readFileSync(`fixtures/debugging/${file}`, "utf8");
const allIn = (call) => callsIn(call).flatMap((one) => [one, ...allIn(one)]);
/** After this, the engines look only at what a line has touched. */
const LATE = {
  python: "big = [0] * 1000\nfor _ in range(60): pass\ndel big, _\n",
  javascript: "for (let big = Array(1000).fill(0), k = 0; k < 60; k++);\n",
};
const programsIn = (language) => [
  ...cases
    .filter(({ file }) => file.endsWith(language === "python" ? ".py" : ".js"))
    .map(({ file }) => [file, shared(file)]),
  ...Object.entries(RECURSIONS[language]).map(([name, [, code]]) => [
    name,
    code.replace(/\((?:1000|300|30|20)\)/, "(9)"),
  ]),
  ...Object.entries(CHANGERS[language]),
  ...Object.entries(CHANGERS[language]).map(([name, code]) => [
    `${name}, late in a run`,
    LATE[language] + code,
  ]),
];

test.each(programsIn("python"))("the lines and values of %s are those of sys.settrace", async (_, code) => {
  const { trace } = await detailed("python", code);
  const isHidden = ({ line, running }) => !line || running.name === "remembered";
  const ours = scenesOf(trace).filter((scene) => !isHidden(scene));
  expect(ours.map((scene) => ({ line: scene.line, variables: variablesOf(scene) }))).toEqual(
    await realLines.python(code),
  );
});

test.each(programsIn("javascript"))("the lines and values of %s are those of Node", async (_, code) => {
  const { trace, output } = await detailed("javascript", code);
  const real = realLines.javascript(code);
  const ours = scenesOf(trace).filter(({ line }) => plainLines(code).includes(line));
  expect([trace.detail.isCut, ours.map(({ line }) => line)]).toEqual([false, real.map(({ line }) => line)]);
  // Node also names enclosing variables that a function never uses, and we show that of a waiting outermost loop.
  const unused = code.includes("function outer") ? ["items"] : code.includes("function* up") ? ["item"] : [];
  for (const [at, scene] of ours.entries()) {
    const { this: _self, ...own } = variablesOf(scene);
    const set = Object.entries(own).filter(
      ([name, value]) => value !== "undefined" && !unused.includes(name),
    );
    const expected = Object.entries(real[at].variables).filter(([name]) => !unused.includes(name));
    expect({ line: scene.line, ...Object.fromEntries(set) }).toEqual({
      line: scene.line,
      ...Object.fromEntries(expected),
    });
  }
  expect(output).toBe((await markedAs("free", "javascript", code)).output);
});

test("a JavaScript async function is still named as not drawn", async () => {
  const marked = await detailed("javascript", "async function f(n) { if (n) await f(n - 1) }\nf(2)");
  expect(marked.undrawn).toEqual(["f"]);
  expect(JSON.stringify(marked.card("en"))).not.toContain("No function called itself");
});

describe.each(["python", "javascript"])("%s", (language) => {
  const run = (...codes) => detailed(language, codes[language === "python" ? 0 : 1]);

  test("a cache's answers stand in the tree, and are not counted", async () => {
    const { trace } = await run(
      shared("cached-fibonacci.py"),
      `const memo = (f, known = {}) => (n) => (known[n] ??= f(n));
const fib = memo((n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)));\nconsole.log(fib(6));`,
    );
    const cached = allIn(trace).filter((call) => call.cached);
    expect(trace.facts.calls).toBe(7);
    expect(cached.map(({ args, ending }) => `${args} ${ending.value}`)).toEqual(["1 1", "2 1", "3 2", "4 3"]);
  });

  test("a wrapper that gives another answer is no cache, and nor is a method with a variable's name", async () => {
    const { trace } = await run(
      'def show(n): return n\ndef f(s):\n    count = s.count("a")\n    show(7)\nf("aa"); f("aa")',
      "const once = (f, k = 0) => (n) => (k++ ? -1 : f(n));\nconst sq = (n) => n * n;\nconst g = once(sq); g(3); g(3)",
    );
    expect(allIn(trace).map(({ cached }) => Boolean(cached))).toEqual(
      Array(language === "python" ? 4 : 2).fill(false),
    );
  });

  test("calls that print different things are no repeats", async () => {
    const { trace } = await run(
      "import random\ndef r(k): (r(0), r(0)) if k else print(random.random())\nr(1)",
      "function r(k) { k ? [r(0), r(0)] : console.log(Math.random()) }\nr(1)",
    );
    expect(trace.facts).toMatchObject({ calls: 3, different: 3 });
  });

  test("each generator is one node, and hands its values up", async () => {
    const { trace, undrawn } = await run(
      shared("flatten-with-yield.py"),
      `function* flatten(items) {\n  for (const item of items) Array.isArray(item) ? yield* flatten(item) : yield item;\n}
console.log([...flatten([1, [2, [3]], [4]])]);`,
    );
    const handed = ({ turns }) => turns.flatMap(({ ending }) => (ending.yields ? ending.value : [])).join("");
    expect([allIn(trace).map(handed), trace.facts, undrawn]).toMatchObject([
      ["1234", "23", "3", "4"],
      { calls: 4, depth: 3 },
      [],
    ]);
  });

  test("a call is a repeat only while the data that it uses is equal, whatever it counts", async () => {
    const repeatsIn = async (step) =>
      allIn(
        (
          await run(
            `count, used, log = 0, [], []\ndef f(n):\n    global count\n    count += 1\n    log.append(n)\n    if n and len(used) < 99:\n        f(n - 1); used.${step}(n); f(n - 1)\nf(2)`.replace(
              ".copy(n)",
              ".copy()",
            ),
            `let count = 0; const used = [], log = [];\nfunction f(n) { count++; log.push(n); if (n && used.length < 99) { f(n - 1); used.${step === "copy" ? "slice" : "push"}(n); f(n - 1) } }\nf(2)`,
          )
        ).trace,
      ).filter(({ repeated }) => repeated).length;
    expect([await repeatsIn("copy"), await repeatsIn("append")]).toEqual([4, 0]);
  });

  test("recording calls none of the program's own methods", async () => {
    const { trace, output } = await run(
      `class Spy(list):
    def __repr__(self): print("called")
    __iter__ = __len__ = __eq__ = __repr__
class Shy:
    __slots__ = ("a", "b")
    def __getattr__(self, name): print("called")
    def __init__(self): self.a = Spy([1])
def f(n, one): return n and f(n - 1, one)
one = Shy()
f(1, one)`,
      `const one = { a: [1], get b() { console.log("called") }, toString() { console.log("called") } };
function f(n, one) { return n && f(n - 1, one) }\nf(1, one)`,
    );
    expect([output, trace.detail.isCut]).toEqual(["", false]);
    expect(variablesOf(scenesOf(trace).pop()).one).toMatch(/^(?:Shy\(a=\[1\]\)|\{"a":\[1\]\})$/);
  });

  test("a random program has the lines of the very run that is shown", async () => {
    const { trace, output } = await run(
      "import random\ndef f(n): return n and f(n - 1)\nx = random.randrange(10 ** 9)\nf(x % 7)\nprint(x)",
      "const f = (n) => n && f(n - 1);\nconst x = Math.floor(Math.random() * 1e9);\nf(x % 7);\nconsole.log(x);",
    );
    expect([trace.detail.isCut, variablesOf(scenesOf(trace).pop()).x]).toEqual([false, output.trim()]);
  });

  test("the lines end after 100,000, and the calls go on", async () => {
    const { trace } = await run(
      "def f(n):\n    for i in range(9000):\n        pass\n    return n and f(n - 1)\nf(9)",
      "function f(n) {\n  for (let i = 0; i < 9000; i++)\n    n += 0;\n  return n && f(n - 1) }\nf(9)",
    );
    const { stops, isCut } = trace.detail;
    expect([stops.length, isCut, trace.facts.calls]).toEqual([100_000, true, 10]);
    const after = snapshotOf(trace, strideFrom(trace, BigInt(stops.at(-1)), "into", true, true));
    expect([after.event, after.stack.length]).toEqual(["call", 7]);
  });

  test("by line, a step goes over a call, out of it, and to a line's next run", async () => {
    const { trace } = await run(
      "def f(n):\n    if n:\n        f(n - 1)\n    return n\nf(2)\nend = 1",
      "function f(n) {\n  if (n)\n    f(n - 1);\n  return n }\nf(2);\nconst end = 1;",
    );
    const at = nextRunOf(trace.detail, 3, 0n);
    const seen = (position) => (({ line, stack }) => [line, stack.length])(snapshotOf(trace, position));
    const [into, over, out] = ["into", "over", "out"].map((kind) => strideFrom(trace, at, kind, true, true));
    expect([at, into, over, out, nextRunOf(trace.detail, 3, at)].map(seen)).toEqual([
      [3, 1],
      [2, 2],
      [4, 1],
      [4, 1],
      [3, 2],
    ]);
    expect([
      strideFrom(trace, over, "over", false, true),
      strideFrom(trace, into, "into", false, true),
    ]).toEqual([at, at]);
  });

  test("a failing test has its lines, without those of the program's own call", async () => {
    const code = {
      python: "def factorial(n):\n    return n\nprint(factorial(5))",
      javascript: "function factorial(n) {\n  return n }\nconsole.log(factorial(5))",
    };
    const { trace } = await detailed(language, code[language], "factorial");
    expect(scenesOf(trace).map((scene) => [scene.line, variablesOf(scene)])).toEqual([
      [2, { n: "0" }],
      [0, {}],
    ]);
  });

  test.each(Object.entries(CORRECT[language]).filter(([name]) => !name.includes("times itself")))(
    "the tower's trace is the same with the detail: %s",
    async (_, code) => {
      const [plain, { trace }] = [
        await markedAs("hanoi", language, code),
        await detailed(language, code, "hanoi"),
      ];
      expect([trace.detail.isCut, trace.effects]).toEqual([false, plain.trace.effects]);
    },
  );
});

test("a long run is shown before its detail, with no call named a repeat that its data may yet tell apart", async () => {
  async function shownEarly(code) {
    const outcome = await markedAs("free", "javascript", code);
    let early = null;
    await withDetail(
      outcome,
      async () => outcome.traced.run,
      (shown) => {
        early = shown;
      },
    );
    return early && [early.trace.facts, callsIn(callsIn(early.trace)[0]).map(({ repeated }) => repeated)];
  }
  const twice = (depth, second) =>
    `const f = (n, at) => n && f(n - 1, 2 * at) + f(n - 1, ${second});\nf(${depth}, 1)`;
  expect(await shownEarly(twice(4, "2 * at"))).toBe(null);
  expect(await shownEarly(`const data = [];${twice(14, "2 * at")}`)).toBe(null);
  expect(await shownEarly(twice(14, "2 * at"))).toEqual([{ calls: 32_767, depth: 15 }, [false, false]]);
  expect((await shownEarly(twice(14, "2 * at + 1")))[0].different).toBe(32_767);
});

test.each([
  ["python", "a, b = 1, 2\nfor c in (a, b): d = 'x' * c"],
  ["python", "a = 1, 2"],
  ["python", "a = 'b c'.split()"],
  ["python", "class A: pass\na = A()"],
  ["javascript", "let a = 1, b = 'x'.repeat(a)"],
  ["javascript", "let a = new Map()"],
  ["javascript", "let a = Array(3).fill(0)"],
])("the syntax foretells whether there is data to draw: %s %j", async (language, code) => {
  const { traced, trace } = await detailed(language, code);
  expect(isPlain(traced.run.syntax)).toBe(!trace.detail.hasData);
});
