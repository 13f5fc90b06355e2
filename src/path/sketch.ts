import type { Goal } from "../puzzle/bundle.ts";
import type { Peg } from "../puzzle/position.ts";

/** A position in which the disks that do not matter are left out, each as a dash. */
export type Sketch = string;

export const towerSketch = ({ disks, to }: Goal, of = disks): Sketch => to.repeat(disks).padEnd(of, "-");
export const diskSketch = (disk: number, peg: Peg, of: number): Sketch =>
  peg.padStart(disk, "-").padEnd(of, "-");
