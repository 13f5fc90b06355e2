import fc from "fast-check";
import { expect, test } from "vitest";
import { anyPuzzle, realTrace } from "../../../e2e/support/oracle.ts";
import { usualPuzzle } from "../../puzzle/puzzle.ts";
import { callName } from "../../trace/names.ts";
import { snapshotAt } from "../../trace/trace.ts";
import { recursionTrace } from "./hanoi-function/trace.ts";
import { foldedTree, wholeTree } from "./tree.ts";

/** For each node, the calls from the root down to it. */
const paths = ({ call, children }, above = []) => [
  [...above, call],
  ...children.flatMap((child) => paths(child, [...above, call])),
];

test("the tree of four disks is the plain function's calls, each under its caller", () => {
  const { root } = wholeTree(recursionTrace(usualPuzzle(4)), { levels: 2, columns: 2 });
  const calls = realTrace(4).events.filter(({ event }) => event === "call");
  expect(paths(root).map((path) => path.map(callName))).toEqual(calls.map(({ stack }) => stack));
});

test("a tree that is too large for any screen is not drawn whole", () => {
  expect(wholeTree(recursionTrace(usualPuzzle(64)), { levels: 100, columns: 100 })).toBeUndefined();
});

test("at any step of any puzzle, the window is small and holds the present call", () => {
  fc.assert(
    fc.property(anyPuzzle(64), fc.bigInt({ min: 0n, max: 2n ** 66n }), (puzzle, seed) => {
      const trace = recursionTrace(puzzle);
      const now = snapshotAt(trace, seed % (trace.last + 1n));
      const { root } = foldedTree(trace, now, { levels: 3, columns: 4 });
      const calls = paths(root).map((path) => path.at(-1));
      expect(calls.length).toBeLessThan(10);
      if (now.stack.length > 0)
        expect(calls.map(({ first }) => first)).toContain(now.stack.at(-1).call.first);
    }),
  );
});
