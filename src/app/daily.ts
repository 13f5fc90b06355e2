import { Count, plainSlot, type Slot } from "../storage/slot.ts";

/** The last day whose puzzle was solved. No streak is kept, so a missed day costs nothing. */
export const dailySlot: Slot<number> = plainSlot("daily", Count, 0, (here, imported) =>
  Math.max(here, imported),
);
