import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { programOf } from "../../../../e2e/support/engines.ts";
import { markProgram } from "../mark-program.ts";

const UNSETTLED = {
  verdict: "unreadable",
  mistakes: [],
  faultyLine: undefined,
  rightOnly: "printed",
};
const MISPRINTED = { verdict: "illegal", rightOnly: "lists" };

test.each([
  ["search-with-undo.py", UNSETTLED],
  ["list-built-backwards.js", UNSETTLED],
  ["lists-swapped-not-labels.py", MISPRINTED],
  ["prints-from-the-second.py", MISPRINTED],
  ["announces-another-goal.py", { mistakes: [{ kind: "wrong-peg", reached: "B", goal: "C" }] }],
  ["pops-the-bottom.py", { report: { firstIllegal: 1, illegal: { reason: { code: "not-on-top" } } } }],
  ["base-case-fixed-pegs.py", { failsAt: 2, mistakes: [{ needed: { from: "A", to: "B" } }] }],
  ["shrinks-twice.py", { failsAt: 2, mistakes: [{ given: 0, wanted: 1 }] }],
])("%s is told only what is true of it", async (name, expected) => {
  const code = readFileSync(`fixtures/marking/evidence/${name}`, "utf8");
  expect(await markProgram(programOf(name.endsWith(".py") ? "python" : "javascript", code), 3)).toMatchObject(
    expected,
  );
});
