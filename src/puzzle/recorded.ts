import type { Move, Position } from "./position.ts";
import { positionAfter, type Timeline } from "./timeline.ts";

export function recorded(start: Position, moves: readonly Move[]): Timeline {
  return {
    length: BigInt(moves.length),
    positionAt: (index) => positionAfter(start, moves, Number(index)),
    moveAt: (index) => moves[Number(index)] as Move,
  };
}
