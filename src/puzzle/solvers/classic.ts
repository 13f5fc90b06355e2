import { otherPeg, type Peg, type Position, pegOf } from "../position.ts";
import { CLASSIC } from "../rule-sets.ts";
import { asBundle, distanceBy, type Leg, largestMisplaced, lengthOf, type Solver } from "./solver.ts";

export const towerMoves = (disks: number): bigint => (1n << BigInt(disks)) - 1n;

function steps({ size, from, to }: Leg): Leg[] {
  const spare = otherPeg(from, to);
  return [
    { kind: "bundle", size: size - 1, from, to: spare },
    { kind: "disk", size, from, to },
    { kind: "bundle", size: size - 1, from: spare, to },
  ];
}

/** Piles disks 1 to `size` on a peg. */
function gather(position: Position, size: number, peg: Peg): Leg[] {
  const backwards: Leg[] = [];
  for (let [disk, to] = [size, peg]; disk > 0; disk--) {
    const from = pegOf(position, disk);
    if (from === to) continue;
    const spare = otherPeg(from, to);
    backwards.push(
      { kind: "bundle", size: disk - 1, from: spare, to },
      { kind: "disk", size: disk, from, to },
    );
    to = spare;
  }
  return backwards.reverse();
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
function route(start: Position, goal: Position): Leg[] {
  const size = largestMisplaced(start, goal);
  if (size === 0) return [];
  const from = pegOf(start, size);
  const to = pegOf(goal, size);
  const spare = otherPeg(from, to);
  const whole = asBundle(start, goal, size);
  if (whole) return [whole];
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
  return (lengthOf(classic, twice) < lengthOf(classic, once) ? twice : once).filter((leg) => leg.size > 0);
}

export const classic: Solver = { rules: CLASSIC, route, steps, movesOf: ({ size }) => towerMoves(size) };

export const distanceBetween = (from: Position, to: Position): bigint => distanceBy(classic, from, to);
