import type { Puzzle } from "./puzzle.ts";
import type { Stretch } from "./solution.ts";
import { fewestMoves, planFor } from "./solvers/shortest.ts";

/** Moves `start` to `end` of a solution, counted from 0, without `end`. */
export interface Slice {
  readonly start: bigint;
  readonly end: bigint;
}

/** A stretch in its place. One that `opens` has more than one move. */
export interface Part {
  readonly stretch: Stretch;
  /** Such as "1.3". */
  readonly label: string;
  readonly opens: boolean;
  readonly movesBefore: bigint;
}

function partsOf(steps: readonly Stretch[], prefix: string, start: bigint): Part[] {
  const parts: Part[] = [];
  let movesBefore = start;
  for (const stretch of steps) {
    if (stretch.moves === 0n) continue;
    parts.push({ stretch, label: prefix + (parts.length + 1), opens: stretch.moves > 1n, movesBefore });
    movesBefore += stretch.moves;
  }
  return parts;
}

/** The steps that touch a slice, in reading order. One that `whole` accepts is not opened. */
export function* partsIn(
  puzzle: Puzzle,
  { start, end }: Slice,
  whole: (part: Part) => boolean,
): Generator<Part> {
  const plan = planFor(puzzle);
  const top = plan.length === 1 && plan[0]?.kind === "bundle" ? plan[0].steps() : plan;
  const waiting = partsOf(top, "", 0n).reverse();
  for (let part = waiting.pop(); part && part.movesBefore < end; part = waiting.pop()) {
    const { stretch, label, movesBefore } = part;
    if (movesBefore + stretch.moves <= start) continue;
    yield part;
    if (part.opens && !whole(part))
      waiting.push(...partsOf(stretch.steps(), `${label}.`, movesBefore).reverse());
  }
}

/** The outline of a shortest solution under any rules, each open step followed by its own. */
export const outlineOf = (puzzle: Puzzle, isOpen: (part: Part) => boolean): Part[] => [
  ...partsIn(puzzle, { start: 0n, end: fewestMoves(puzzle) }, (part) => !isOpen(part)),
];

export const movesAfter = ({ movesBefore, stretch }: Part): bigint => movesBefore + stretch.moves;
