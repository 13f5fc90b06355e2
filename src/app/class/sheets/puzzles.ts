import { type Puzzle, shuffled } from "../../../puzzle/puzzle.ts";
import { seeded } from "../../../puzzle/random.ts";
import { distanceBetween } from "../../../puzzle/solvers/classic.ts";

/** A sheet's six different positions, easiest first. A seed always gives the same ones. */
export function sheetPuzzles(seed: number): Puzzle[] {
  const random = seeded(seed);
  const puzzles: Puzzle[] = [];
  for (const disks of [3, 3, 3, 4, 4, 4]) {
    let puzzle = shuffled(disks, random);
    while (puzzles.some(({ from }) => from === puzzle.from)) puzzle = shuffled(disks, random);
    puzzles.push(puzzle);
  }
  return puzzles.sort((one, other) =>
    Number(distanceBetween(one.from, one.to) - distanceBetween(other.from, other.to)),
  );
}
