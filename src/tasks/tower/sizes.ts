import type { DiskRange } from "../../puzzle/puzzle.ts";
import type { Rules } from "../../puzzle/rule-sets.ts";
import { tallestWithin } from "../../puzzle/solvers/shortest.ts";
import { LIMITS } from "../../runner/run.ts";

/** No size makes more moves than the tallest classic tower, so a right program stays within the limits. */
export const sizesUnder = (rules?: Rules): DiskRange => ({
  min: 1,
  max: Math.min(LIMITS.disks, tallestWithin(2 ** LIMITS.disks, rules)),
});
