import {
  type Hop,
  otherPeg,
  PEGS,
  type Position,
  pegsOf,
  positionOf,
  tower,
} from "../../../puzzle/position.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { seeded } from "../../../puzzle/random.ts";
import { shuffled } from "../../../puzzle/shuffle.ts";
import { distanceBetween } from "../../../puzzle/solvers/classic.ts";
import type { Task } from "../../../puzzle/three-steps.ts";

/**
 * The number of a new sheet. Printed keys rely on a number's tasks never changing, so other tasks need a range of
 * their own. Four digits are spent: each of those is in print with two different first pages.
 */
export const newSeed = (random = Math.random): number => 10_000 + Math.floor(random() * 90_000);

/** A sheet's six different positions, easiest first. A seed always gives the same ones. */
function mixedPositions(seed: number): Puzzle[] {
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

interface SheetTasks {
  /** To be written out move by move. */
  readonly tower: Puzzle;
  readonly mixed: Puzzle;
  /** To be told in steps, and too tall to show any single move of the others. */
  readonly steps: Task;
  /** To be counted. */
  readonly positions: readonly Puzzle[];
  readonly ticket: Task;
}

const HOPS: readonly Hop[] = PEGS.flatMap((from) =>
  PEGS.filter((to) => to !== from).map((to) => ({ from, to })),
);

/** The positions all go to C. So no list of moves does, or it would count the moves of some of them. */
export function sheetTasks(seed: number): SheetTasks {
  const random = seeded(seed + 1);
  const take = <T>(from: T[]): T => from.splice(Math.floor(random() * from.length), 1)[0] as T;
  const first = take(HOPS.filter(({ to }) => to !== "C"));
  const others = HOPS.filter((hop) => hop !== first);
  const goal = otherPeg(first.to, "C");
  let from: Position;
  do
    from = positionOf(
      pegsOf(shuffled(4, random).from).map((peg) => (peg === "C" ? goal : peg === goal ? "C" : peg)),
    );
  while (![5n, 6n, 8n].includes(distanceBetween(from, tower(4, goal))));
  return {
    tower: { from: tower(3, first.from), to: tower(3, first.to) },
    mixed: { from, to: tower(4, goal) },
    steps: { disks: take([5, 6]), ...take(others) },
    positions: mixedPositions(seed),
    ticket: { disks: take([8, 9, 10]), ...take(others) },
  };
}
