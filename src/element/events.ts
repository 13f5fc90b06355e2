import type { Move, Position } from "../puzzle/position.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { distanceBetween } from "../puzzle/solvers/classic/route.ts";
import type { HanoiTowerEventMap } from "./types/index.d.ts";

export type Emit = <Type extends keyof HanoiTowerEventMap>(
  type: Type,
  detail: HanoiTowerEventMap[Type]["detail"],
) => void;

export function announceMove(
  emit: Emit,
  puzzle: Puzzle,
  move: Move,
  moves: number,
  position: Position,
): void {
  emit("hanoi-move", { ...move, moves, position });
  if (position === puzzle.to)
    emit("hanoi-solved", { moves, shortest: Number(distanceBetween(puzzle.from, puzzle.to)) });
}
