import { describe, expect, test } from "vitest";
import { runner } from "../../e2e/support/engines.ts";
import { realTrace } from "../../e2e/support/oracle.ts";
import { CORRECT, MISTAKEN } from "../../e2e/support/programs.ts";
import { lastStep, snapshotAt } from "../trace/trace.ts";
import { markProgram } from "./mark-run.ts";

describe.each(["python", "javascript"])("%s", (language) => {
  const mark = (code, size = 3) => markProgram(runner(language, code), size);

  test.each(Object.entries(CORRECT[language]))("a correct program is optimal: %s", async (_, code) => {
    expect(await mark(code)).toMatchObject({ verdict: "optimal", mistakes: [] });
  });

  test.each(Object.entries(MISTAKEN[language]))("%s is found, at its line", async (_, [code, found]) => {
    const { disks, text, ...expected } = found;
    const attempt = await mark(code);
    expect(attempt).toMatchObject(expected);
    if (disks) expect(attempt.timeline.positionAt(0n)).toHaveLength(disks);
    if (text) expect(JSON.stringify(attempt.failure)).toContain(text);
  });

  test("the chosen size is the one shown, and its trace is that of the plain function", async () => {
    const { trace, report, allSizesPass } = await mark(CORRECT[language].provided, 4);
    expect([report.disks, allSizesPass]).toEqual([4, true]);
    const steps = Array.from({ length: Number(lastStep(trace)) }, (_, index) => {
      const { event, stack, moves } = snapshotAt(trace, BigInt(index + 1));
      return {
        event,
        moves: Number(moves),
        stack: stack.map(({ call }) => `${call.name}(${call.args.join(", ")})`),
      };
    });
    expect(steps).toEqual(realTrace(4).events.map(({ line, ...step }) => step));
  });
});

test.each([
  ['"A", "B", "C"', "CC"],
  ['"A", "C", "B"', "BB"],
])("a failed program's goal is that of its own call, f(2, %s)", async (pegs, to) => {
  const code = `function f(n, a, b, c) {
    if (n > 1) f(n - 1, a, b, c);
    console.log(a, "->", c);
    if (n > 1) f(n - 1, b, a, c);
  }
  f(2, ${pegs});`;
  expect(await markProgram(runner("javascript", code), 3)).toMatchObject({
    verdict: "illegal",
    report: { to },
    mistakes: [{ kind: "first-call", line: 2 }],
  });
});

test("a program that fails only for a size that was not chosen still fails", async () => {
  const code = CORRECT.javascript.provided.replace("Number(prompt())", "Math.min(6, prompt())");
  expect(await markProgram(runner("javascript", code), 3)).toMatchObject({
    verdict: "incomplete",
    allSizesPass: false,
    report: { disks: 7 },
  });
});
