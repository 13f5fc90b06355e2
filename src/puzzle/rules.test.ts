import fc from "fast-check";
import { expect, test } from "vitest";
import { after, allPositions, anyPosition, PAIRS } from "../../e2e/support/oracle.ts";
import { legalMove, replay } from "./rules.ts";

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

test("a replay stops where the oracle does", () => {
  fc.assert(
    fc.property(anyPosition(4), fc.array(fc.constantFrom(...PAIRS), { maxLength: 5 }), (start, pairs) => {
      const positions = [start];
      for (const pair of pairs) positions.push(positions.at(-1) && after(positions.at(-1), pair));
      const reached = positions.filter(Boolean);
      const { moves, position, error } = replay(
        start,
        pairs.map(([from, to]) => ({ from, to })),
      );
      expect(moves).toEqual(
        pairs
          .slice(0, reached.length - 1)
          .map(([from, to], move) => ({ disk: reached[move].indexOf(from) + 1, from, to })),
      );
      expect([position, error !== undefined]).toEqual([reached.at(-1), positions.includes(null)]);
    }),
  );
});
