import { expect, test } from "vitest";
import { stepsOf } from "../../puzzle/three-steps.ts";
import { objectionTo } from "./objection.ts";

test.each([
  [1, "BBBB", "BC", undefined],
  [1, "BBBB", "BA", expect.stringContaining("Disk 4 needs A")],
  [2, "CCCB", "BA", undefined],
  [2, "CCCB", "CA", expect.stringContaining("Now disk 4 moves, from B")],
  [2, "CCCB", "BC", expect.stringContaining("larger than disk 1")],
  [3, "CCCA", "CA", undefined],
  [3, "CCCA", "CB", expect.stringContaining("on top of disk 4")],
  [3, "CCCA", "AB", expect.stringContaining("take the bundle from C")],
])("step %i of four disks from B to A, at %s, answers %s", (part, position, [from, to], reply) => {
  const step = stepsOf({ disks: 4, from: "B", to: "A" })[part - 1];
  expect(objectionTo({ from, to }, step, position, "en")).toEqual(reply);
});
