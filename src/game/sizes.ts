import type { DiskRange } from "../puzzle/puzzle.ts";

export const PLAY_DISKS = { min: 1, max: 10, usual: 3 } satisfies DiskRange;
export const WATCH_DISKS = { min: 1, max: 64, usual: 3 } satisfies DiskRange;
