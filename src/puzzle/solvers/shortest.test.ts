import fc from "fast-check";
import { expect, test } from "vitest";
import { after, allPositions, distancesFrom } from "../../../e2e/support/oracle.ts";
import cases from "../../../fixtures/rule-distances.json";
import { usualPuzzle } from "../puzzle.ts";
import { RULE_SETS, rulesNamed } from "../rule-sets.ts";
import { movesIn } from "../solution.ts";
import { fewestMoves, planFor, shortest, solverFor, tallestWithin } from "./shortest.ts";

const FOUR = rulesNamed("four-pegs");

test.each(cases)("$rules: $from to $to takes $distance moves", ({ rules, from, to, distance }) => {
  expect(fewestMoves({ from, to, rules: rulesNamed(rules) })).toBe(BigInt(distance));
});

test.each(RULE_SETS)(
  "$id: every solution is legal, as short as a search finds, and can be sought",
  (rules) => {
    const faults = [];
    for (const from of allPositions(rules.pegs.length > 3 ? 3 : 4, rules.id))
      for (const [to, steps] of distancesFrom(from, rules.id)) {
        const solution = shortest({ from, to, rules });
        let [position, index] = [from, 0n];
        for (const move of movesIn(planFor({ from, to, rules }))) {
          const isRight =
            solution.positionAt(index) === position &&
            solution.moveAt(index++).to === move.to &&
            position.indexOf(move.from) + 1 === move.disk;
          position = isRight ? after(position, move.from + move.to, rules.id) : null;
          if (position === null) break;
        }
        if (position !== to || index !== BigInt(steps) || solution.length !== index) faults.push([from, to]);
      }
    expect(faults).toEqual([]);
  },
);

test.each(RULE_SETS)("$id: any move of 1,000 disks is legal, and leads to the next position", (rules) => {
  const letters = fc.constantFrom(...rules.pegs);
  const end = rules.searched
    ? letters.map((peg) => peg.repeat(1000))
    : fc.string({ unit: letters, minLength: 1000, maxLength: 1000 });
  fc.assert(
    fc.property(end, end, fc.bigInt({ min: 0n, max: 3n ** 1000n }), (from, to, seed) => {
      fc.pre(from !== to);
      const { length, positionAt, moveAt } = shortest({ from, to, rules });
      const index = seed % length;
      const move = moveAt(index);
      expect(after(positionAt(index), move.from + move.to, rules.id)).toBe(positionAt(index + 1n));
      expect([positionAt(0n), positionAt(length)]).toEqual([from, to]);
    }),
    { numRuns: 20 },
  );
});

test("with four pegs, no other split is quicker, up to 1,000 disks", () => {
  const best = [0n];
  for (let disks = 1; disks <= 1000; disks++)
    best.push(
      best
        .map((moves, parked) => 2n * moves + 2n ** BigInt(disks - parked) - 1n)
        .sort((one, other) => Number(one - other))[0],
    );
  expect(best.map((_, disks) => fewestMoves(usualPuzzle(disks, FOUR)))).toEqual(best);
});

test("a search comes in many pieces, and agrees with the recursion", () => {
  const work = solverFor(FOUR).prepare("B".repeat(10));
  let pieces = 0;
  while (!work.next().done) pieces++;
  expect(pieces).toBeGreaterThan(200);
  const { positionAt } = shortest({ from: "A".repeat(10), to: "B".repeat(10), rules: FOUR });
  expect(fewestMoves({ from: positionAt(1n), to: "B".repeat(10), rules: FOUR })).toBe(48n);
});

test.each(RULE_SETS)("$id offers only towers that a person can finish", (rules) => {
  expect(rules.playable).toBe(Math.min(10, tallestWithin(1023, rules)));
});
