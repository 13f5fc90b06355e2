import fc from "fast-check";
import { expect, test } from "vitest";
import { anyPuzzle, realTrace } from "../../../../e2e/support/oracle.ts";
import { outlineOf } from "../../../puzzle/outline.ts";
import { usualPuzzle } from "../../../puzzle/puzzle.ts";
import { rulesNamed } from "../../../puzzle/rule-sets.ts";
import { shortest } from "../../../puzzle/solvers/shortest.ts";
import { snapshotAt, stepOfEffect, stride } from "../../../trace/trace.ts";
import { listingFor } from "./listings.ts";
import { recursionTrace, stretchOf, taskOf } from "./trace.ts";

test.each([1, 2, 3, 6])("every step of %i disks is that of the plain function", (disks) => {
  const trace = recursionTrace(usualPuzzle(disks));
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
  const trace = recursionTrace(usualPuzzle(4));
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
  const steps = outlineOf({ from: "BBBBB", to: "AAAAA" }, () => true);
  const single = steps.filter((step) => !step.opens);
  expect(single.map(({ stretch: { from, to } }) => from + to)).toEqual(realTrace(5, ["B", "C", "A"]).moves);
  expect(single.map((step) => Number(step.movesBefore))).toEqual([...single.keys()]);
  expect(
    steps
      .slice(0, 7)
      .map((step) => step.label)
      .join(" "),
  ).toBe("1 1.1 1.1.1 1.1.1.1 1.1.1.2 1.1.1.3 1.1.2");
});

const OTHERS = [
  ["adjacent", "C", ["hanoi"]],
  ["adjacent", "B", ["near", "far"]],
  ["cyclic", "C", ["far", "near"]],
  ["four-pegs", "D", ["four", "three"]],
];

test.each(OTHERS)(
  "under %s to %s, the function on show makes the calls and moves of the trace",
  (id, goal, names) => {
    const puzzle = { from: "AAAA", to: goal.repeat(4), rules: rulesNamed(id) };
    const trace = recursionTrace(puzzle);
    const lines = listingFor(puzzle).lines("typescript", "en");
    const [top] = trace.body();
    const events = [String([1, top.name, top.args])];
    // Each line of the listing runs as it stands, with a note of its number before it.
    const source = lines
      .map((line, index) =>
        line
          .replace(/: \w+/g, "")
          .replace(/^ {2}(\w+)\((.*)\);/, (call, name, args) =>
            name === "move"
              ? `note(${index + 1}, ${args});`
              : `note(${index + 1}, "${name}", ${args});${call}`,
          ),
      )
      .join("\n");
    const bestSplit = (n) => [0, 1, 1, 2, 2][n];
    new Function("note", "bestSplit", `${source}; ${top.name}(4, ...${JSON.stringify(top.args.slice(1))})`)(
      (...all) => events.push(all.join()),
      bestSplit,
    );
    const shown = Array.from({ length: Number(trace.last) }, (_, step) => snapshotAt(trace, BigInt(step + 1)))
      .filter(({ event }) => event !== "return")
      .map(({ event, line, stack, effects }) => {
        const { from, to } = shortest(puzzle).moveAt(effects > 0n ? effects - 1n : 0n);
        return String([
          line,
          event === "call" ? [stack.at(-1).call.name, stack.at(-1).call.args] : [from, to],
        ]);
      });
    expect(shown).toEqual(events);
    expect(source.match(/(?<=function )\w+/g)).toEqual(names);
  },
);

test.each(OTHERS)("under %s to %s, any move of 64 disks has its stack", (id, goal) => {
  const puzzle = { from: "A".repeat(64), to: goal.repeat(64), rules: rulesNamed(id) };
  const [solution, trace] = [shortest(puzzle), recursionTrace(puzzle)];
  for (const move of [1n, solution.length / 7n, solution.length]) {
    const { effects, stack } = snapshotAt(trace, stepOfEffect(trace, move));
    expect([effects, stretchOf(stack.at(-1).call).size]).toEqual([move, solution.moveAt(move - 1n).disk]);
  }
});
