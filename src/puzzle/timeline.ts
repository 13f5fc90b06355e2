import { type Move, type Position, pegsOf, positionOf } from "./position.ts";

/** Moves in order. `moveAt(k)` leads from `positionAt(k)` to `positionAt(k + 1n)`. */
export interface Timeline {
  readonly length: bigint;
  positionAt(index: bigint): Position;
  moveAt(index: bigint): Move;
}

/** The position after the first `count` of some legal moves. */
export function positionAfter(start: Position, moves: readonly Move[], count: number): Position {
  const pegs = pegsOf(start);
  for (let index = 0; index < count; index++) {
    const { disk, to } = moves[index] as Move;
    pegs[disk - 1] = to;
  }
  return positionOf(pegs);
}
