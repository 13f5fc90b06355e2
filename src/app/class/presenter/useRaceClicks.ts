import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { TimedRace } from "../race/useRace.ts";
import type { Clicks } from "./useClicker.ts";

/** A second click that comes sooner is a slip of the thumb, and one that comes later is a first one again. */
const [SOONEST_MS, LATEST_MS] = [400, 5000];

/** A click starts the race, and only a second click on, after a warning, ends it. Back gets the next race ready. */
export function useRaceClicks({ race: { phase }, send }: TimedRace): { clicks: Clicks; isWarned: boolean } {
  const [warnedAt, setWarnedAt] = useState<number | undefined>(undefined);
  useLayoutEffect(() => setWarnedAt(undefined), [phase]);
  useEffect(() => {
    if (warnedAt === undefined) return;
    const timer = setTimeout(() => setWarnedAt(undefined), LATEST_MS);
    return () => clearTimeout(timer);
  }, [warnedAt]);

  function end(): void {
    if (warnedAt === undefined) setWarnedAt(performance.now());
    else if (performance.now() - warnedAt >= SOONEST_MS) send({ type: "end" });
  }

  function clear(): void {
    send({ type: "end" });
    send({ type: "clear" });
  }

  const [on, back] = {
    idle: [() => send({ type: "start" }), undefined],
    countdown: [() => {}, clear],
    running: [end, () => setWarnedAt(undefined)],
    over: [undefined, clear],
  }[phase];
  return { clicks: (by) => (by > 0 ? on : back), isWarned: warnedAt !== undefined };
}
