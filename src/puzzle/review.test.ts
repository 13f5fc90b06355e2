import { expect, test } from "vitest";
import { after, allPositions, PAIRS } from "../../e2e/support/oracle.ts";
import { usualPuzzle } from "./puzzle.ts";
import { mapPoint, review } from "./review.ts";

test("each move is marked by what it does to the exact distance", () => {
  const moves = [..."CBCA"].map((to) => ({ disk: 1, to }));
  expect(review(usualPuzzle(3), moves)).toMatchObject({
    distances: [7, 6, 7, 6, 7],
    gains: ["closer", "further", "closer", "further"],
    firstDetour: 1,
  });
  expect(review(usualPuzzle(3), [{ disk: 1, to: "B" }])).toMatchObject({ gains: ["level"], firstDetour: 0 });
});

test("on the map, no two positions share a place and every move is one short line", () => {
  const positions = allPositions(5);
  expect(
    new Set(
      positions.map((position) =>
        mapPoint(position)
          .map((value) => value.toFixed(5))
          .join(),
      ),
    ).size,
  ).toBe(243);
  for (const position of positions) {
    for (const next of PAIRS.map((pair) => after(position, pair)).filter(Boolean)) {
      const [[x1, y1], [x2, y2]] = [mapPoint(position), mapPoint(next)];
      expect(Math.hypot(x2 - x1, y2 - y1)).toBeCloseTo(1 / 31);
    }
  }
});
