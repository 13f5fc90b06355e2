import { dailyPuzzle, dayOf } from "../game/daily.ts";
import { type Puzzle, puzzleKey } from "../puzzle/puzzle.ts";
import { dailySlot } from "./daily.ts";
import { signal } from "./signals.ts";
import { save } from "./storage.ts";

const shownDay = signal(dayOf(new Date()));
// A timer set for midnight would be late after the device has slept.
const lookAtDate = (): void => {
  shownDay.value = dayOf(new Date());
};
setInterval(lookAtDate, 10_000);
document.addEventListener("visibilitychange", lookAtDate);

/** Whatever asks for it is drawn again when the day changes. */
export function today(): { day: number; puzzle: Puzzle } {
  shownDay.value;
  const day = dayOf(new Date());
  return { day, puzzle: dailyPuzzle(day) };
}

export const isTodays = (puzzle: Puzzle): boolean => puzzleKey(puzzle) === puzzleKey(today().puzzle);

/** Told of each puzzle that is won. */
export function tickIfTodays(puzzle: Puzzle): void {
  if (isTodays(puzzle)) save(dailySlot, () => today().day);
}
