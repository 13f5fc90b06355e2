import { type Hop, type Peg, type Position, topDisk, withDisk } from "../../puzzle/position.ts";
import type { Timeline } from "../../puzzle/timeline.ts";
import { type Effect, fold } from "../../trace/effects.ts";

function afterMove(position: Position, { args: [from, to] }: Effect): Position {
  return withDisk(position, topDisk(position, from as Peg) as number, to as Peg);
}

export const moveEffect = ({ from, to }: Hop): Effect => ({ name: "move", args: [from, to] });

/** The board as a fold of legal moves. */
export function boardOf(start: Position, moves: readonly Effect[] = []): Timeline {
  const positionAfter = fold(start, afterMove, moves);
  return {
    length: BigInt(moves.length),
    positionAt: (index) => positionAfter(Number(index)),
    moveAt(index) {
      const [from, to] = (moves[Number(index)] as Effect).args as [Peg, Peg];
      return { disk: topDisk(positionAfter(Number(index)), from) as number, from, to };
    },
  };
}
