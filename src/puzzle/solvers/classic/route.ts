import { type Move, otherPeg, type Peg, type Position, pegOf, tower } from "../../position.ts";

/** One stretch of a shortest route: disk `size` alone, or the whole bundle of disks 1 to `size`. */
export interface Leg {
  readonly kind: "disk" | "bundle";
  readonly size: number;
  readonly from: Peg;
  readonly to: Peg;
}

export const towerMoves = (disks: number): bigint => (1n << BigInt(disks)) - 1n;
export const legLength = (leg: Leg): bigint => (leg.kind === "disk" ? 1n : towerMoves(leg.size));
export const routeLength = (legs: readonly Leg[]): bigint =>
  legs.reduce((sum, leg) => sum + legLength(leg), 0n);

/** The largest disk that is not where the goal has it, or 0. Larger ones never need to move. */
export function largestMisplaced(from: Position, to: Position): number {
  let disk = from.length;
  while (disk > 0 && pegOf(from, disk) === pegOf(to, disk)) disk--;
  return disk;
}

/** The first move of each disk that must move to pile disks 1 to `size` on a peg, largest first. */
export function gatherMoves(position: Position, size: number, peg: Peg): Move[] {
  const moves: Move[] = [];
  let to = peg;
  for (let disk = size; disk > 0; disk--) {
    const from = pegOf(position, disk);
    if (from === to) continue;
    moves.push({ disk, from, to });
    to = otherPeg(from, to);
  }
  return moves;
}

function gather(position: Position, size: number, peg: Peg): Leg[] {
  return gatherMoves(position, size, peg)
    .reverse()
    .flatMap(({ disk, from, to }): Leg[] => [
      { kind: "disk", size: disk, from, to },
      { kind: "bundle", size: disk - 1, from: otherPeg(from, to), to },
    ]);
}

/** Spreading a bundle out into a position is gathering it, played backwards. */
function scatter(peg: Peg, size: number, position: Position): Leg[] {
  return gather(position, size, peg)
    .reverse()
    .map((leg) => ({ ...leg, from: leg.to, to: leg.from }));
}

/**
 * A shortest route between two positions, in O(disks) legs. The largest misplaced disk moves either
 * once, or twice by way of the third peg; both are built and the shorter is taken.
 */
export function shortestRoute(start: Position, goal: Position): Leg[] {
  const size = largestMisplaced(start, goal);
  if (size === 0) return [];
  const from = pegOf(start, size);
  const to = pegOf(goal, size);
  const spare = otherPeg(from, to);
  if (start.startsWith(tower(size, from)) && goal.startsWith(tower(size, to))) {
    return [{ kind: "bundle", size, from, to }];
  }
  const once: Leg[] = [
    ...gather(start, size - 1, spare),
    { kind: "disk", size, from, to },
    ...scatter(spare, size - 1, goal),
  ];
  const twice: Leg[] = [
    ...gather(start, size - 1, to),
    { kind: "disk", size, from, to: spare },
    { kind: "bundle", size: size - 1, from: to, to: from },
    { kind: "disk", size, from: spare, to },
    ...scatter(from, size - 1, goal),
  ];
  return (routeLength(twice) < routeLength(once) ? twice : once).filter((leg) => leg.size > 0);
}

export const distanceBetween = (from: Position, to: Position): bigint => routeLength(shortestRoute(from, to));

/** Whether some tower takes just so many moves. */
export const isTowerTotal = (moves: number): boolean => Number.isInteger(Math.log2(moves + 1));
