import type { Move } from "../puzzle/position.ts";
import {
  type Puzzle as CheckedPuzzle,
  MOST_DISKS,
  parsePuzzle,
  type UncheckedPuzzle,
} from "../puzzle/puzzle.ts";
import { distanceBetween } from "../puzzle/solvers/classic/route.ts";
import { shortest } from "../puzzle/solvers/classic/solution.ts";
import { HanoiError, orThrow, requireObject, shown } from "./error.ts";

/**
 * A position is one peg letter per disk, smallest first: `"AAA"` is the three-disk start.
 * One letter alone stands for the whole tower.
 */
export interface Puzzle {
  /** 0 to 1,000. It may be left out where `from` or `to` is a whole position. */
  readonly disks?: number;
  /** The start. Default `"A"`. */
  readonly from?: string;
  /** The goal. Default `"C"`. */
  readonly to?: string;
}

/** A shortest solution. It stores no moves: iterating is lazy, and seeking takes O(disks) steps. */
export interface Solution extends Iterable<Move> {
  /** The number of moves. */
  readonly length: bigint;
  /** The position after `index` moves, for `index` from 0 to `length`. */
  positionAt(index: bigint | number): string;
  /** The move that leads from `positionAt(index)` to the next position. */
  moveAt(index: bigint | number): Move;
}

export function checkedPuzzle(puzzle: UncheckedPuzzle): CheckedPuzzle {
  requireObject(puzzle, "The puzzle");
  return orThrow(parsePuzzle(puzzle, { min: 0, max: MOST_DISKS }));
}

function checkedIndex(index: unknown, last: bigint): bigint {
  const whole =
    typeof index === "bigint" ? index : Number.isSafeInteger(index) ? BigInt(index as number) : -1n;
  if (whole >= 0n && whole <= last) return whole;
  const range =
    last < 0n
      ? "The solution has no moves, so there is no index"
      : `The index must be a bigint or a safe integer from 0 to ${last}, not`;
  throw new HanoiError("bad-index", `${range} ${shown(index)}.`);
}

/**
 * The exact shortest solution between any two positions.
 *
 * @example
 * for (const { disk, from, to } of solve({ disks: 3 })) console.log(disk, from, to);
 * @throws {HanoiError} for a bad disk count or position.
 */
export function solve(puzzle: Puzzle): Solution {
  const { length, positionAt, moveAt } = shortest(checkedPuzzle(puzzle));
  return {
    length,
    positionAt: (index) => positionAt(checkedIndex(index, length)),
    moveAt: (index) => moveAt(checkedIndex(index, length - 1n)),
    *[Symbol.iterator](): Generator<Move> {
      for (let index = 0n; index < length; index++) yield moveAt(index);
    },
  };
}

/**
 * The fewest moves from one position to another.
 *
 * @example
 * distance("CCA", "AAC"); // 5n
 * @throws {HanoiError} for a bad position, or two of different sizes.
 */
export function distance(from: string, to: string): bigint {
  // Null is refused where undefined would take the default.
  const puzzle = checkedPuzzle({ from: from ?? null, to: to ?? null });
  return distanceBetween(puzzle.from, puzzle.to);
}
