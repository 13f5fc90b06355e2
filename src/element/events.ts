import type { Move, Position } from "../puzzle/position.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { fewestMoves } from "../puzzle/solvers/shortest.ts";
import type { HanoiMoveDetail, HanoiTowerEventMap } from "./types/index.d.ts";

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
  emit("hanoi-move", { ...move, moves, position } as HanoiMoveDetail);
  if (position === puzzle.to) emit("hanoi-solved", { moves, shortest: Number(fewestMoves(puzzle)) });
}
