import {
  type Puzzle as CheckedPuzzle,
  MOST_DISKS,
  parsePuzzle,
  type UncheckedPuzzle,
} from "../puzzle/puzzle.ts";
import { movesIn, timelineOf } from "../puzzle/solution.ts";
import { fewestMoves, planFor } from "../puzzle/solvers/shortest.ts";
import { HanoiError, orThrow, requireObject, shown } from "./error.ts";
import type { Move, Rules } from "./types.ts";

/**
 * A position is one peg letter per disk, smallest first: `"AAA"` is the three-disk start.
 * One letter alone stands for the whole tower.
 */
export interface Puzzle<R extends Rules = "classic"> {
  /** 0 to 1,000. It may be left out where `from` or `to` is a whole position. */
  readonly disks?: number;
  /** The start. Default `"A"`. */
  readonly from?: string;
  /** The goal. Default `"C"`, or with four pegs `"D"`. */
  readonly to?: string;
  /** Default `"classic"`. With four pegs, more than 10 disks must go from a tower to a tower. */
  readonly rules?: R;
}

/** A shortest solution. It stores no moves: iterating is lazy, and seeking takes O(disks) steps. */
export interface Solution<R extends Rules = "classic"> extends Iterable<Move<R>> {
  /** The number of moves. */
  readonly length: bigint;
  /** The position after `index` moves, for `index` from 0 to `length`. */
  positionAt(index: bigint | number): string;
  /** The move that leads from `positionAt(index)` to the next position. */
  moveAt(index: bigint | number): Move<R>;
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
 * @throws {HanoiError} for a bad disk count, position or name of rules.
 */
export function solve(puzzle: Puzzle): Solution;
export function solve<R extends Rules>(puzzle: Puzzle<R>): Solution<R>;
export function solve(puzzle: Puzzle<Rules>): Solution<Rules> | Solution {
  const checked = checkedPuzzle(puzzle);
  const plan = planFor(checked);
  const { length, positionAt, moveAt } = timelineOf(checked.from, plan);
  return {
    length,
    positionAt: (index) => positionAt(checkedIndex(index, length)),
    moveAt: (index) => moveAt(checkedIndex(index, length - 1n)),
    [Symbol.iterator]: () => movesIn(plan),
  };
}

/**
 * The fewest moves from one position to another.
 *
 * @example
 * distance("CCA", "AAC"); // 5n
 * distance("AAA", "CCC", { rules: "adjacent" }); // 26n
 * @throws {HanoiError} for a bad position, or two of different sizes.
 */
export function distance(from: string, to: string, options: { readonly rules?: Rules } = {}): bigint {
  if (typeof options === "string") requireObject(options, "The options");
  // Null is refused where undefined would take the default.
  return fewestMoves(checkedPuzzle({ from: from ?? null, to: to ?? null, rules: options?.rules }));
}
