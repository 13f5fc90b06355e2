import { PEGS, type Peg, tower } from "../puzzle/position.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { anyPosition, draw, seeded } from "../puzzle/random.ts";
import { distanceBetween } from "../puzzle/solvers/classic.ts";

/** The date where the player is, as in 20261231. */
export const dayOf = (date: Date): number =>
  date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();

/** A short puzzle that the day alone decides, so everyone has the same. */
export function dailyPuzzle(day: number): Puzzle {
  const random = seeded(day);
  // The goal goes round the pegs, so that a day does not repeat the one before.
  const goal = tower(4, PEGS[day % PEGS.length] as Peg);
  return draw(
    () => ({ from: anyPosition(random, 4), to: goal }),
    ({ from, to }) => distanceBetween(from, to) > 4n && distanceBetween(from, to) < 13n,
  );
}
