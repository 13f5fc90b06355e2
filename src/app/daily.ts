import { count } from "../storage/checks.ts";
import { checkedSlot, type Slot } from "../storage/slot.ts";

/** The last day whose puzzle was solved. No streak is kept, so a missed day costs nothing. */
export const dailySlot: Slot<number> = {
  ...checkedSlot("daily", count, 0),
  merge: (here, imported) => Math.max(here, imported),
};
