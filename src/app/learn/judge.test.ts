import { expect, test } from "vitest";
import { after, PAIRS } from "../../../e2e/support/oracle.ts";
import { stepsOf } from "../../puzzle/three-steps.ts";
import { askTower, byTheRules, judgeStep } from "./judge.ts";

const hop = ([from, to]) => ({ from, to });

test("free play makes the oracle's moves, and explains the others", () => {
  for (const pair of PAIRS) {
    const { position = null, wrong } = byTheRules("CBA", hop(pair), "en");
    expect([position, wrong === undefined]).toEqual([after("CBA", pair), after("CBA", pair) !== null]);
  }
  expect(byTheRules("CBA", hop("AB"), "en").clash).toEqual([3, 2]);
});

test("a tower is done only on its goal, and is told when it stands on the other peg", () => {
  const { judge } = askTower("C", "en");
  expect(judge("BC", hop("BC"))).toEqual({ position: "CC", done: true });
  expect(judge("CB", hop("CB"))).toEqual({ position: "BB", wrong: expect.stringContaining("this is B") });
  expect(judge("BA", hop("BA"))).toEqual({ position: "AA" });
});

test.each([
  [1, "BBBB", "BC", { position: "CCCB", done: true }],
  [1, "BBBB", "BA", { wrong: expect.stringContaining("Disk 4 needs A") }],
  [2, "CCCB", "BA", { position: "CCCA", done: true }],
  [2, "CCCB", "CA", { wrong: expect.stringContaining("Now disk 4 moves, from B") }],
  [2, "CCCB", "BC", { wrong: expect.stringContaining("larger than disk 1"), clash: [4, 1] }],
  [3, "CCCA", "CA", { position: "AAAA", done: true }],
  [3, "CCCA", "CB", { wrong: expect.stringContaining("on top of disk 4") }],
  [3, "CCCA", "AB", { wrong: expect.stringContaining("take the bundle from C") }],
])("step %i of four disks from B to A, at %s, answers %s", (part, position, pair, reply) => {
  const step = stepsOf({ disks: 4, from: "B", to: "A" })[part - 1];
  expect(judgeStep(step, position, hop(pair), "en")).toEqual(reply);
});
