import { otherPeg, type Peg, type Position, pegOf } from "./position.ts";

/** Disks 1 to `disks` are to stand on one peg. */
export interface Goal {
  readonly disks: number;
  readonly to: Peg;
}

/** How many disks the small tower under disk 1 has. The largest disk is never part of it. */
export function bundleIn(position: Position): number {
  let size = 1;
  while (size < position.length - 1 && position[size] === position[0]) size++;
  return size;
}

/** Where the smallest `size` disks must go next, for all to reach a peg in the fewest moves. */
export function pegForBundle(position: Position, size: number, goal: Peg): Peg {
  let to = goal;
  for (let disk = position.length; disk > size; disk--)
    if (pegOf(position, disk) !== to) to = otherPeg(pegOf(position, disk), to);
  return to;
}
