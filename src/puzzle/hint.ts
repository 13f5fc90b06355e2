import { type Move, otherPeg, type Peg, type Position, pegOf } from "./position.ts";
import { gatherMoves, type Leg, largestMisplaced, shortestRoute } from "./solvers/classic/route.ts";

/** The reasoning that leads to the next move of a shortest solution. */
export interface Hint {
  /** The largest disk that is not home, and where it must end. */
  readonly disk: number;
  readonly goal: Peg;
  /** Set when the shortest way takes that disk to this peg first, so that it moves twice. */
  readonly via: Peg | undefined;
  /** Where all smaller disks must stand before it can move. */
  readonly spare: Peg;
  /** Its move, then the move that each one waits for. The last can be made now. */
  readonly chain: readonly Move[];
  readonly move: Move;
}

export function hintFor(position: Position, goal: Position): Hint | undefined {
  const disk = largestMisplaced(position, goal);
  if (disk === 0) return undefined;
  const { from, to } = shortestRoute(position, goal).find((leg) => leg.size === disk) as Leg;
  const spare = otherPeg(from, to);
  const chain = [{ disk, from, to }, ...gatherMoves(position, disk - 1, spare)];
  const home = pegOf(goal, disk);
  return {
    disk,
    goal: home,
    via: to === home ? undefined : to,
    spare,
    chain,
    move: chain[chain.length - 1] as Move,
  };
}
