import { useEffect, useMemo, useState } from "preact/hooks";
import { advanceRace, hasResult, newRace, type Race, type RaceAction, SIDES } from "../../../game/race.ts";
import { type Puzzle, puzzleKey } from "../../../puzzle/puzzle.ts";
import { useListener } from "../../../ui/useListener.ts";
import { type Signal, signal } from "../../signals.ts";
import { sound } from "../../sound.ts";
import { erasures, save } from "../../storage.ts";
import { forThisVisit } from "../../visit.ts";
import { racesSlot, resultOf, withResults } from "./saves.ts";

/** They outlast a change of puzzle or tab, and a reload. */
export const names: Signal<readonly string[]> = forThisVisit<readonly string[]>("racers", ["", ""]);

export interface TimedRace {
  readonly race: Race;
  readonly send: (action: RaceAction) => void;
}

/** Gives a race its clock, and saves each side's result as it comes. Leaving the puzzle, the screen or the page ends the race. */
export function useRace(puzzle: Puzzle): TimedRace {
  const state = useMemo(() => signal(newRace(puzzle)), [puzzleKey(puzzle)]);
  // An erase closes the screen, and the race that this ends must not be saved after it.
  const [erased] = useState(erasures.peek());

  function send(action: RaceAction): void {
    const before = state.peek();
    const race = advanceRace(before, action, performance.now());
    state.value = race;
    const added = SIDES.flatMap((side) => {
      const result = resultOf(race, side, names.peek()[side] ?? "");
      const named = result.name !== "";
      return hasResult(race, side, named) && !hasResult(before, side, named) ? [result] : [];
    });
    if (added.length > 0 && erasures.peek() === erased)
      save(racesSlot, (results) => withResults(results, added));
  }

  const { countdown } = state.value;
  useEffect(() => {
    if (countdown === 0) return;
    sound("lift");
    const timer = setTimeout(() => send({ type: "second", date: Date.now() }), 1000);
    return () => clearTimeout(timer);
  }, [countdown]);
  useEffect(() => () => send({ type: "end" }), [state]);
  useListener(window, "pagehide", () => send({ type: "end" }));

  return { race: state.value, send };
}
