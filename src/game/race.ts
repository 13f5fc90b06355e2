import type { Puzzle } from "../puzzle/puzzle.ts";
import { type Game, isSolved, newGame } from "./game.ts";

const COUNTDOWN = 3;
export const SIDES = [0, 1] as const;
export type Side = (typeof SIDES)[number];

/** One child's side of a race. */
interface Lane {
  readonly game: Game;
  readonly illegal: number;
  /** Somebody has reached for a disk, if only on an empty peg. */
  readonly touched?: boolean;
  /** Milliseconds from the start to the finish. */
  readonly time?: number;
}

export interface Race {
  readonly phase: "idle" | "countdown" | "running" | "over";
  readonly lanes: readonly [Lane, Lane];
  /** Seconds until the start, while they are counted down. */
  readonly countdown: number;
  /** When it began, as a date and on the steady clock that times it. */
  readonly started: number;
  readonly since: number;
}

export type RaceAction =
  | { readonly type: "start" | "end" | "clear" }
  | { readonly type: "second"; readonly date: number }
  | { readonly type: "move"; readonly side: Side; readonly game: Game }
  | { readonly type: "foul" | "reach"; readonly side: Side };

export function newRace(puzzle: Puzzle): Race {
  const lane = { game: newGame(puzzle), illegal: 0 };
  return { phase: "idle", lanes: [lane, lane], countdown: 0, started: 0, since: 0 };
}

export const isBusy = ({ phase }: Race): boolean => phase === "countdown" || phase === "running";
export const isRacing = (race: Race, side: Side): boolean =>
  race.phase === "running" && race.lanes[side].time === undefined;

export const raceTime = (race: Race, now: number): number =>
  race.phase === "running" ? Math.round(now - race.since) : 0;

/** Whether the other side finished sooner. */
export function isBeaten({ lanes }: Race, side: Side): boolean {
  return lanes.some((other) => (other.time ?? Infinity) < (lanes[side].time ?? 0));
}

/** A side has its result when it finishes, or when the race ends. One with no name and no try had no racer. */
export function hasResult({ phase, lanes, started }: Race, side: Side, named: boolean): boolean {
  const { time, game, illegal, touched } = lanes[side];
  return (
    time !== undefined ||
    (phase === "over" && started > 0 && (named || touched === true || game.cursor + illegal > 0))
  );
}

/** `now` is read from the steady clock. */
export function advanceRace(race: Race, action: RaceAction, now: number): Race {
  switch (action.type) {
    case "start":
      return { ...newRace(race.lanes[0].game.puzzle), phase: "countdown", countdown: COUNTDOWN };
    case "clear":
      return race.phase === "over" ? newRace(race.lanes[0].game.puzzle) : race;
    case "second":
      if (race.phase !== "countdown") return race;
      return race.countdown > 1
        ? { ...race, countdown: race.countdown - 1 }
        : { ...race, phase: "running", countdown: 0, started: action.date, since: now };
    case "end":
      return isBusy(race) ? { ...race, phase: "over", countdown: 0 } : race;
    case "reach":
      return isRacing(race, action.side) ? withLane(race, action.side, { touched: true }) : race;
    case "foul":
      if (!isRacing(race, action.side)) return race;
      return withLane(race, action.side, { illegal: race.lanes[action.side].illegal + 1 });
    case "move": {
      const { side, game } = action;
      if (!isRacing(race, side)) return race;
      const next = withLane(race, side, { game, time: isSolved(game) ? raceTime(race, now) : undefined });
      return SIDES.some((one) => isRacing(next, one)) ? next : advanceRace(next, { type: "end" }, now);
    }
  }
}

function withLane(race: Race, side: Side, change: Partial<Lane>): Race {
  const lane = { ...race.lanes[side], ...change };
  return { ...race, lanes: side === 0 ? [lane, race.lanes[1]] : [race.lanes[0], lane] };
}
