import { dailyPuzzle, dayOf } from "../game/daily.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { Count, plainSlot, type Slot } from "../storage/slot.ts";

/** The last day whose puzzle was solved. No streak is kept, so a missed day costs nothing. */
export const dailySlot: Slot<number> = plainSlot("daily", Count, 0, (here, imported) =>
  Math.max(here, imported),
);

export function today(): { day: number; puzzle: Puzzle } {
  const day = dayOf(new Date());
  return { day, puzzle: dailyPuzzle(day) };
}

export function isTodays({ from, to, rules }: Puzzle): boolean {
  const { puzzle } = today();
  return !rules && puzzle.from === from && puzzle.to === to;
}
