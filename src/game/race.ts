import type { Hop } from "../puzzle/position.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { MoveError } from "../puzzle/rules.ts";
import { type Game, isSolved, newGame, play } from "./game.ts";

/** One child's side of a race. */
export interface Lane {
  readonly game: Game;
  readonly illegal: number;
  readonly error?: MoveError;
  /** Milliseconds from the start to the finish. */
  readonly time?: number;
}

export const newLane = (puzzle: Puzzle): Lane => ({ game: newGame(puzzle), illegal: 0 });

export function raceMove(lane: Lane, hop: Hop, now: number): Lane {
  const tried = play(lane.game, hop);
  if (!tried.ok) return { ...lane, illegal: lane.illegal + 1, error: tried.error };
  return { game: tried.value, illegal: lane.illegal, time: isSolved(tried.value) ? now : undefined };
}
