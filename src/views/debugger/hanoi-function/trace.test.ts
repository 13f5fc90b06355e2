import fc from "fast-check";
import { expect, test } from "vitest";
import { anyPuzzle, realTrace } from "../../../../e2e/support/oracle.ts";
import { outline } from "../../../puzzle/outline.ts";
import { classic } from "../../../puzzle/puzzle.ts";
import { shortest } from "../../../puzzle/solvers/classic/solution.ts";
import { snapshotAt, stepOfEffect, stride } from "../../../trace/trace.ts";
import { recursionTrace, taskOf } from "./trace.ts";

test.each([1, 2, 3, 6])("every step of %i disks is that of the plain function", (disks) => {
  const trace = recursionTrace(classic(disks));
  const { events } = realTrace(disks);
  expect(trace.last).toBe(BigInt(events.length));
  events.forEach((expected, index) => {
    const { event, line, stack, effects: moves } = snapshotAt(trace, BigInt(index + 1));
    const calls = stack.map(({ call }) => `${call.name}(${call.args.join(", ")})`);
    expect({ event, line, stack: calls, moves: Number(moves) }).toEqual(expected);
    if (event === "effect") expect(stepOfEffect(trace, moves)).toBe(BigInt(index + 1));
  });
});

test("over and out land where a scan of the real trace lands, in both directions", () => {
  const trace = recursionTrace(classic(4));
  const { events } = realTrace(4);
  for (const [direction, enter, leave] of [
    [1, "call", "return"],
    [-1, "return", "call"],
  ]) {
    const scan = (from, depth) => {
      for (let index = from; events[index]; index += direction) {
        if (events[index].event === leave && events[index].stack.length === depth) return BigInt(index + 1);
      }
    };
    events.forEach(({ event, stack }, index) => {
      const go = (kind) => stride(trace, snapshotAt(trace, BigInt(index + 1)), kind, direction > 0);
      const next = events[index + direction];
      const into = next && BigInt(index + 1 + direction);
      expect(go("into")).toBe(into);
      expect(go("over")).toBe(next?.event === enter ? scan(index + direction, next.stack.length) : into);
      expect(go("out")).toBe(scan(index + direction, stack.length - (event === leave ? 1 : 0)));
    });
  }
});

test("at any move of any puzzle, the innermost call is the one that makes it", () => {
  fc.assert(
    fc.property(anyPuzzle(64), fc.bigInt({ min: 0n, max: 2n ** 64n }), (puzzle, seed) => {
      const [solution, trace] = [shortest(puzzle), recursionTrace(puzzle)];
      fc.pre(solution.length > 0n);
      const move = (seed % solution.length) + 1n;
      const { event, effects: moves, stack } = snapshotAt(trace, stepOfEffect(trace, move));
      const { disk, from, to } = solution.moveAt(move - 1n);
      expect([event, moves]).toEqual(["effect", move]);
      if (stack.length > 0) expect(taskOf(stack.at(-1).call)).toEqual({ disks: disk, from, to });
    }),
  );
});

test("the open outline holds the plain function's moves, in order", () => {
  const steps = [...outline({ disks: 5, from: "B", to: "A" }, () => true)];
  const single = steps.filter((step) => !step.opens);
  expect(single.map(({ from, to }) => from + to)).toEqual(realTrace(5, ["B", "C", "A"]).moves);
  expect(single.map((step) => Number(step.movesBefore))).toEqual([...single.keys()]);
  expect(
    steps
      .slice(0, 7)
      .map((step) => step.label)
      .join(" "),
  ).toBe("1 1.1 1.1.1 1.1.1.1 1.1.1.2 1.1.1.3 1.1.2");
});
