import fc from "fast-check";
import { expect, test } from "vitest";
import { after, allPositions, anyPuzzle, distancesFrom, textbook } from "../../../e2e/support/oracle.ts";
import distances from "../../../fixtures/distances.json";
import positions from "../../../fixtures/positions.json";
import { usualPuzzle } from "../puzzle.ts";
import { distanceBetween } from "./classic.ts";
import { shortest } from "./shortest.ts";
import { largestMisplaced } from "./solver.ts";

const movesOf = (solution) =>
  Array.from({ length: Number(solution.length) }, (_, k) => solution.moveAt(BigInt(k)));

test("every distance up to 5 disks equals a breadth-first search", () => {
  for (let disks = 1; disks <= 5; disks++) {
    for (const from of allPositions(disks)) {
      const wrong = [...distancesFrom(from)].filter(
        ([to, steps]) => distanceBetween(from, to) !== BigInt(steps),
      );
      expect(wrong).toEqual([]);
    }
  }
});

test.each(distances)("$from to $to takes $distance moves", ({ from, to, distance, twice }) => {
  const solution = shortest({ from, to });
  expect(solution.length).toBe(BigInt(distance));
  if (twice)
    expect(movesOf(solution).filter((move) => move.disk === largestMisplaced(from, to))).toHaveLength(2);
});

test.each(positions)("$disks disks after move $index", ({ disks, index, position, move }) => {
  const solution = shortest(usualPuzzle(disks));
  expect(solution.positionAt(BigInt(index))).toBe(position);
  if (move) expect(solution.moveAt(BigInt(index) - 1n)).toEqual(move);
});

test("a tower moves as the textbook recursion moves it", () => {
  for (let disks = 0; disks <= 8; disks++) {
    expect(movesOf(shortest(usualPuzzle(disks))).map(({ from, to }) => from + to)).toEqual(textbook(disks));
  }
});

test("any move of any solution legally leads from its position to the next, at any size", () => {
  fc.assert(
    fc.property(anyPuzzle(80), fc.bigInt({ min: 0n, max: 2n ** 81n }), (puzzle, seed) => {
      const solution = shortest(puzzle);
      expect([solution.positionAt(0n), solution.positionAt(solution.length)]).toEqual([
        puzzle.from,
        puzzle.to,
      ]);
      if (solution.length === 0n) return;
      const index = seed % solution.length;
      const { disk, from, to } = solution.moveAt(index);
      const position = solution.positionAt(index);
      expect(position.indexOf(from) + 1).toBe(disk);
      expect(after(position, from + to)).toBe(solution.positionAt(index + 1n));
      expect(distanceBetween(position, puzzle.to)).toBe(solution.length - index);
    }),
  );
});
