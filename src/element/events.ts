import { useLayoutEffect, useRef } from "preact/hooks";
import type { Move, Position } from "../puzzle/position.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { fewestMoves } from "../puzzle/solvers/shortest.ts";
import type { Timeline } from "../puzzle/timeline.ts";
import type { HanoiMoveDetail, HanoiTowerEventMap } from "./types/index.d.ts";

export type Emit = <Type extends keyof HanoiTowerEventMap>(
  type: Type,
  detail: HanoiTowerEventMap[Type]["detail"],
) => void;

/** What each mode is given. */
export interface ViewProps {
  readonly puzzle: Puzzle;
  /** The moves that are already made. */
  readonly start: bigint;
  readonly autoplay: boolean;
  readonly emit: Emit;
}

export function announceMove(
  emit: Emit,
  puzzle: Puzzle,
  move: Move,
  moves: number,
  position: Position,
): void {
  emit("hanoi-move", { ...move, moves, position } as HanoiMoveDetail);
  if (position === puzzle.to) emit("hanoi-solved", { moves, shortest: Number(fewestMoves(puzzle)) });
}

/** Reports the last move of each step forwards. */
export function useReported(
  emit: Emit,
  puzzle: Puzzle,
  { moveAt, positionAt }: Timeline,
  cursor: bigint,
): void {
  const told = useRef(cursor);
  useLayoutEffect(() => {
    if (cursor > told.current)
      announceMove(emit, puzzle, moveAt(cursor - 1n), Number(cursor), positionAt(cursor));
    told.current = cursor;
  });
}
