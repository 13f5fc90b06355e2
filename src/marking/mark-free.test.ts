import { describe, expect, test } from "vitest";
import { markedAs } from "../../e2e/support/engines.ts";
import { realCalls } from "../../e2e/support/real-calls.ts";
import { RECURSIONS } from "../../e2e/support/recursions.ts";
import { callsIn, runningCall, snapshotAt } from "../trace/trace.ts";

describe.each(["python", "javascript"])("%s", (language) => {
  const isPython = language === "python";
  const mark = (...codes) => markedAs("free", language, codes[isPython ? 0 : 1]);

  test.each(Object.entries(RECURSIONS[language]))(
    "the trace of %s is the language's own",
    async (_, [names, code]) => {
      const real = await realCalls[language](code, names);
      const { verdict, output, trace, cut } = await markedAs("free", language, code);
      expect([verdict, output, cut]).toEqual(["ran", real.output, undefined]);

      const stepsOf = (call) => [
        { name: call.name, args: call.args.filter((_, index) => call.params[index]) },
        ...callsIn(call).flatMap(stepsOf),
        { value: call.ending.value ?? (isPython ? "None" : "undefined") },
      ];
      expect(callsIn(trace).flatMap(stepsOf)).toEqual(real.steps.map(({ holder, ...step }) => step));

      const calls = real.steps.filter(({ name }) => name).map((call) => JSON.stringify(call));
      let open = 0;
      expect(trace.facts).toMatchObject({
        calls: calls.length,
        different: new Set(calls).size,
        depth: Math.max(...real.steps.map(({ name }) => (name ? ++open : --open))),
      });
    },
  );

  test("a step has its line, its own variables and the output so far", async () => {
    const { trace, output } = await mark(
      "def f(n):\n    twice = n * 2\n    print(twice)\n    return n and f(n - 1)\nf(2)",
      "function f(n) {\n  const twice = n * 2;\n  console.log(twice);\n  return n && f(n - 1) }\nf(2)",
    );
    const now = snapshotAt(trace, 4n);
    expect([now.event, now.line, output.slice(0, now.printed)]).toEqual(["print", 3, "4\n2\n"]);
    expect(now.stack.map(({ at }) => at.variables)).toEqual([
      ["n=2", "twice=4"],
      ["n=1", "twice=2"],
    ]);
  });

  test("an uncaught error opens in the call that raised it", async () => {
    const { verdict, trace, faultyLine } = await mark(
      "def f(n):\n    if n == 0:\n        return [][0]\n    return f(n - 1)\nf(3)",
      "function f(n) {\n  if (n === 0)\n    return null.x;\n  return f(n - 1) }\nf(3)",
    );
    const now = snapshotAt(trace, trace.opensAt);
    expect([verdict, faultyLine, now.event, runningCall(now).args]).toEqual(["error", 3, "raise", ["0"]]);
  });

  test("a recursive function that nothing calls is named", async () => {
    const outcome = await mark("def f(n): return n and f(n - 1)", "const f = (n) => n && f(n - 1);");
    expect(outcome).toMatchObject({ verdict: "ran", mistakes: [{ kind: "never-called", name: "f" }] });
  });

  test.each([
    [
      "print((lambda f: f(f, 4))(lambda f, n: n * f(f, n - 1) if n else 1))",
      "console.log(((f) => f(f, 4))((f, n) => (n ? n * f(f, n - 1) : 1)))",
    ],
    [
      "print((lambda f: f(f))(lambda f: lambda n: n * f(f)(n - 1) if n else 1)(4))",
      "console.log(((f) => f(f))(function (f) { return (n) => (n ? n * f(f)(n - 1) : 1) })(4))",
    ],
    [
      "print((lambda g: (lambda x: x(x))(lambda x: g(lambda v: x(x)(v))))(lambda r: lambda n: n * r(n - 1) if n else 1)(4))",
      "console.log(((g) => ((x) => x(x))((x) => g((v) => x(x)(v))))((r) => (n) => (n ? n * r(n - 1) : 1))(4))",
    ],
  ])("a function with no name that is applied to itself recurses: %s", async (...codes) => {
    const { output, trace } = await mark(...codes);
    expect([output, trace.facts]).toEqual(["24\n", { calls: 5, different: 5, depth: 5 }]);
  });

  test("a callback that calls what it is given is no call", async () => {
    const { trace } = await mark(
      "print(*map(lambda f: f(-1) if f else 0, [abs, None]))",
      "console.log([Math.abs, null].map((f) => (f ? f(-1) : 0)))",
    );
    expect(callsIn(trace)).toEqual([]);
  });

  test("a generator runs, and is named as not drawn", async () => {
    const outcome = await mark(
      "def up(n):\n    if n: yield from up(n - 1)\n    yield n\nprint(*up(2))",
      "function* up(n) { if (n) yield* up(n - 1); yield n }\nconsole.log(...up(2))",
    );
    expect(outcome).toMatchObject({ verdict: "ran", output: "0 1 2\n", undrawn: ["up"] });
  });

  test("past the limit on calls the trace is cut short, and the answer still comes", async () => {
    const code = Object.values(RECURSIONS[language])[0][1].replace("fib(7)", "fib(24)");
    const { verdict, output, cut } = await markedAs("free", language, code);
    expect([verdict, output]).toEqual(["ran", "46368\n"]);
    expect(cut).toBeDefined();
  });

  test("a right recursion that is only too deep has no mistake named", async () => {
    const code = RECURSIONS[language]["a depth of 1,000"][1].replace("1000", "1000000");
    expect(await markedAs("free", language, code)).toMatchObject({
      verdict: "error",
      failure: { kind: "limit", limit: "depth" },
      mistakes: [],
    });
  });
});
