import type { DiskRange } from "../puzzle/puzzle.ts";
import { CLASSIC } from "../puzzle/rule-sets.ts";

export const USUAL_DISKS = 3;
export const playDisks = ({ playable } = CLASSIC): DiskRange => ({
  min: 1,
  max: playable,
  usual: USUAL_DISKS,
});
export const WATCH_DISKS = { min: 1, max: 64, usual: USUAL_DISKS } satisfies DiskRange;
