// A class's goes at stops. Every state is kept, so that a click can be taken back.
import { rightAction } from "../../../path/advice.ts";
import { type Action, type Go, play, startGo } from "../../../path/go.ts";
import { STOPS, type Stop, type StopId } from "../../../path/trail.ts";

export interface Goes {
  readonly seed: number;
  readonly histories: Readonly<Partial<Record<StopId, readonly Go[]>>>;
}

export const newGoes = (): Goes => ({ seed: Math.floor(Math.random() * 2 ** 30), histories: {} });

const WITHOUT_HANDS = STOPS.map((stop) => ({
  ...stop,
  beats: stop.beats.map((beat) => ({ ...beat, hand: false })),
}));

/** A stop without the hand, which would point at the answer before the class has called it out. */
export const forClass = (id: StopId): Stop => WITHOUT_HANDS.find((stop) => stop.id === id) as Stop;

export function goAt({ seed, histories }: Goes, { id }: Stop): Go {
  const history = histories[id] ?? [];
  return history[history.length - 1] ?? startGo(seed);
}

const withHistory = (goes: Goes, { id }: Stop, history: readonly Go[]): Goes => ({
  ...goes,
  histories: { ...goes.histories, [id]: history },
});

export function afterAction(goes: Goes, stop: Stop, action: Action): Goes {
  const before = goAt(goes, stop);
  const after = play(stop, before, action);
  return after === before ? goes : withHistory(goes, stop, [...(goes.histories[stop.id] ?? []), after]);
}

/** A click on does the next right thing, and a click back undoes one. Undefined past either end of the go. */
export function goesAfterClick(goes: Goes, stop: Stop, by: 1 | -1): Goes | undefined {
  const history = goes.histories[stop.id] ?? [];
  if (by < 0) return history.length > 0 ? withHistory(goes, stop, history.slice(0, -1)) : undefined;
  const action = rightAction(stop, goAt(goes, stop));
  return action && afterAction(goes, stop, action);
}
