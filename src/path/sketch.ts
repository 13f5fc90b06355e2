import { bundleIn, type Goal } from "../puzzle/bundle.ts";
import { hintFor } from "../puzzle/hint.ts";
import { type Peg, type Position, tower } from "../puzzle/position.ts";

/** A position in which the disks that do not matter are left out, each as a dash. */
export type Sketch = string;

export const towerSketch = ({ disks, to }: Goal, of = disks): Sketch => to.repeat(disks).padEnd(of, "-");
export const diskSketch = (disk: number, peg: Peg, of: number): Sketch =>
  peg.padStart(disk, "-").padEnd(of, "-");

/** The next move of a disk that is larger than the small tower. Undefined once they are all home. */
export function nextLargeMove(position: Position, goal: Peg): Sketch | undefined {
  const link = hintFor(position, tower(position.length, goal))
    ?.chain.filter(({ disk }) => disk > bundleIn(position))
    .pop();
  return link && diskSketch(link.disk, link.to, position.length);
}
