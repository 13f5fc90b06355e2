import { expect, test } from "vitest";
import { after, allPositions, PAIRS } from "../../e2e/support/oracle.ts";
import { legalMove } from "./rules.ts";

test("the rules allow exactly the moves that the oracle allows", () => {
  for (const position of allPositions(4)) {
    for (const [from, to] of PAIRS) {
      expect(legalMove(position, { from, to }).ok).toBe(after(position, from + to) !== null);
    }
  }
});

test.each([
  ["AA", { code: "same-peg", peg: "A" }],
  ["BA", { code: "empty-peg", peg: "B" }],
  ["AC", { code: "larger-on-smaller", disk: 2, onto: 1 }],
])("%s from CAA names the broken rule", ([from, to], error) => {
  expect(legalMove("CAA", { from, to })).toEqual({ ok: false, error });
});
