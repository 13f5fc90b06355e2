import { expect, test } from "vitest";
import { markedAs } from "../../e2e/support/engines.ts";
import { RECURSIONS } from "../../e2e/support/recursions.ts";
import { callName, namesAmong } from "./names.ts";
import { placeOf, questionFrom } from "./questions.ts";
import { runningCall, snapshotAt } from "./trace.ts";

async function questionsOf(code) {
  const { trace } = await markedAs("free", "javascript", code);
  const questions = [];
  for (let one = questionFrom(trace, 0n); one; one = questionFrom(trace, placeOf(one) + 1n))
    questions.push(one);
  return { trace, questions };
}

test("a run is asked about in its own order", async () => {
  const { questions } = await questionsOf("const f = (n) => (n < 2 ? n : f(n - 1) + f(n - 2));\nf(2);");
  expect(questions.map(({ kind, about, right }) => `${kind} ${callName(about)}: ${right}`)).toEqual([
    "call f(n=2): f(n=1)",
    "value f(n=1): 1",
    "resume f(n=1): f(n=2)",
    "call f(n=2): f(n=0)",
    "value f(n=0): 0",
    "resume f(n=0): f(n=2)",
    "value f(n=2): 1",
  ]);
});

test.each(Object.entries(RECURSIONS.javascript).filter(([name]) => !/depth|deep/.test(name)))(
  "each question on %s has one right option, which is what happens next",
  async (_, [, code]) => {
    const { trace, questions } = await questionsOf(code);
    expect(questions.length).toBeGreaterThan(3);
    for (const { kind, step, options, right } of questions) {
      expect([new Set(options).size, options.includes(right)]).toEqual([Math.max(2, options.length), true]);
      const next = snapshotAt(trace, step + 1n);
      const call = kind === "call" ? runningCall(next) : snapshotAt(trace, step).stack.at(-2)?.call;
      if (kind === "value") expect(right).toBe(next.text);
      else for (const part of right.split("…")) expect(callName(call)).toContain(part);
    }
  },
);

test("long names leave out only what they share", () => {
  const call = (low) => ({ name: "find", params: ["items", "low"], args: ["[1, 2, 3, 4, 5, 6, 7, 8]", low] });
  expect(namesAmong([call("0"), call("4")])).toEqual(["find(…, low=0)", "find(…, low=4)"]);
});
