import fc from "fast-check";
import { expect, test } from "vitest";
import { anyPuzzle, realTrace } from "../../../e2e/support/oracle.ts";
import { classic } from "../../puzzle/puzzle.ts";
import { snapshotAt } from "../../trace/trace.ts";
import { recursionTrace } from "./hanoi-function/trace.ts";
import { callName } from "./names.ts";
import { treeWindow } from "./tree.ts";

test("the tree of four disks is the plain function's calls, each under its caller", () => {
  const trace = recursionTrace(classic(4));
  const lineage = (node) => (node ? [...lineage(node.parent), callName(node.call)] : []);
  const calls = realTrace(4).events.filter(({ event }) => event === "call");
  for (let step = 1n; step < trace.last; step++) {
    expect(treeWindow(trace, snapshotAt(trace, step), 4, 8).nodes.map(lineage)).toEqual(
      calls.map(({ stack }) => stack),
    );
  }
});

test("at any step of any puzzle, the window is small and holds the present call", () => {
  fc.assert(
    fc.property(anyPuzzle(64), fc.bigInt({ min: 0n, max: 2n ** 66n }), (puzzle, seed) => {
      const trace = recursionTrace(puzzle);
      const now = snapshotAt(trace, seed % trace.last);
      const { nodes } = treeWindow(trace, now, 3, 4);
      expect(nodes.length).toBeLessThan(10);
      if (now.stack.length > 0)
        expect(nodes.map(({ call }) => call.first)).toContain(now.stack.at(-1).call.first);
    }),
  );
});
