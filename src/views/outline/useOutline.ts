import { useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../../board/Board.tsx";
import { movesAfter, outlineOf, type Part } from "../../puzzle/outline.ts";
import { towerPeg } from "../../puzzle/position.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { shortest } from "../../puzzle/solvers/shortest.ts";
import type { Timeline } from "../../puzzle/timeline.ts";
import { carriedBy } from "../replay/carried.ts";

/** An outline with some steps open, at the start of one of those that are not. A folded step moves as one bundle. */
export interface OpenOutline {
  readonly solution: Timeline;
  readonly open: readonly string[];
  /** The number of single moves made so far. */
  readonly made: bigint;
  /** The step that comes next. */
  readonly step: Part | undefined;
  readonly board: BoardProps;
  readonly seek: (moves: bigint) => void;
  readonly setOpen: (labels: readonly string[]) => void;
  readonly forward: () => void;
  readonly back: () => void;
}

/** It begins after `start` moves, with just those steps open that are then half done. */
export function useOutline(puzzle: Puzzle, start = 0n): OpenOutline {
  const solution = useMemo(() => shortest(puzzle), [puzzle]);
  const [{ open, cursor }, set] = useState(() => {
    const isUnderWay = (part: Part): boolean => part.movesBefore < start && start < movesAfter(part);
    const labels: readonly string[] = outlineOf(puzzle, isUnderWay)
      .filter(isUnderWay)
      .map(({ label }) => label);
    return { open: labels, cursor: start };
  });
  const isOpen = ({ label }: Part): boolean => open.includes(label);
  const playable = outlineOf(puzzle, isOpen).filter((part) => !isOpen(part));
  const step = playable.find((part) => cursor < movesAfter(part));
  // Folding a step that is half done takes the board back to its start.
  const made = step?.movesBefore ?? solution.length;
  const seek = (moves: bigint): void => set({ open, cursor: moves });

  return {
    solution,
    open,
    made,
    step,
    seek,
    setOpen: (labels) => set({ open: labels, cursor: made }),
    forward: () => step && seek(movesAfter(step)),
    back: () => seek(playable.filter(({ movesBefore }) => movesBefore < made).pop()?.movesBefore ?? 0n),
    board: {
      position: solution.positionAt(made),
      rules: puzzle.rules,
      goal: towerPeg(puzzle.to),
      roles: step?.stretch ?? null,
      headroom: Math.max(1, puzzle.from.length - 1),
      marks: step && {
        ...(step.opens && carriedBy(step.stretch)),
        arrow: step.stretch,
        ghost: solution.positionAt(movesAfter(step)),
      },
    },
  };
}
