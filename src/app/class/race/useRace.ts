import { useEffect, useRef, useState } from "preact/hooks";
import { type Lane, newLane, raceMove } from "../../../game/race.ts";
import type { Hop } from "../../../puzzle/position.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { sound } from "../../sound.ts";
import { save } from "../../storage.ts";
import { racesSlot, withResults } from "./saves.ts";

const COUNTDOWN = 3;
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

export interface RaceState {
  readonly lanes: readonly [Lane, Lane];
  /** Seconds until the start, while they are counted down. */
  readonly countdown: number;
  readonly running: boolean;
  /** Counting down or running. */
  readonly busy: boolean;
  readonly elapsed: () => number;
  readonly start: () => void;
  readonly end: () => void;
  readonly move: (side: Side, hop: Hop) => void;
}

export function useRace(puzzle: Puzzle, names: readonly string[]): RaceState {
  // A ref, because both children's moves can arrive before the next render.
  const race = useRef({
    lanes: [newLane(puzzle), newLane(puzzle)] as [Lane, Lane],
    running: false,
    started: 0,
    since: 0,
    ended: 0,
    names,
  }).current;
  race.names = names;
  const [countdown, setCountdown] = useState(0);
  const [, show] = useState({});
  const elapsed = (): number => (race.running ? Math.round(performance.now() - race.since) : race.ended);

  useEffect(() => {
    if (countdown === 0) return;
    sound("lift");
    const timer = setTimeout(() => {
      if (countdown === 1)
        Object.assign(race, { running: true, started: Date.now(), since: performance.now() });
      setCountdown(countdown - 1);
    }, 1000);
    return () => clearTimeout(timer);
  }, [countdown, race]);

  function record(side: Side): void {
    const { game, illegal, time = null } = race.lanes[side];
    const result = {
      started: race.started,
      lane: side,
      name: race.names[side]?.trim() ?? "",
      disks: puzzle.from.length,
      time,
      moves: game.cursor,
      illegal,
    };
    save(racesSlot, (results) => withResults(results, [result]));
  }

  function end(): void {
    // A side that nobody played is no result.
    if (race.running) for (const side of SIDES) if (race.lanes[side].game.cursor > 0) record(side);
    Object.assign(race, { ended: elapsed(), running: false });
    setCountdown(0);
    show({});
  }
  useEffect(() => end, []);

  return {
    lanes: race.lanes,
    countdown,
    running: race.running,
    busy: race.running || countdown > 0,
    elapsed,
    end,
    start() {
      Object.assign(race, { lanes: [newLane(puzzle), newLane(puzzle)], ended: 0 });
      setCountdown(COUNTDOWN);
    },
    move(side, hop) {
      const lane = raceMove(race.lanes[side], hop, elapsed());
      race.lanes[side] = lane;
      sound(lane.error ? "wrong" : lane.time === undefined ? "move" : "win");
      if (lane.time !== undefined) record(side);
      if (race.lanes.every(({ time }) => time !== undefined)) end();
      else show({});
    },
  };
}
