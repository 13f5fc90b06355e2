import { expect, test } from "vitest";
import { distancesFrom } from "../../e2e/support/oracle.ts";
import { dailyPuzzle, dayOf } from "./daily.ts";

const YEAR = Array.from({ length: 365 }, (_, index) => dailyPuzzle(dayOf(new Date(2027, 0, index + 1))));

test("a day is the date where the player is, from its first minute to its last", () => {
  expect([new Date(2027, 1, 3, 0, 0), new Date(2027, 1, 3, 23, 59)].map(dayOf)).toEqual([20270203, 20270203]);
});

test("a day's puzzle takes 5 to 12 moves, and is not yesterday's", () => {
  for (const [index, { from, to }] of YEAR.entries()) {
    expect(distancesFrom(from).get(to)).toSatisfy((moves) => moves >= 5 && moves <= 12);
    expect({ from, to }).not.toEqual(YEAR[index - 1]);
  }
});
