import { isTowerPuzzle } from "../puzzle/puzzle.ts";
import { distanceBetween } from "../puzzle/solvers/classic/route.ts";
import { type Game, isSolved } from "./game.ts";

/** The fewest moves and the shortest time for one size. They may come from different games. */
export interface Best {
  readonly moves: number;
  readonly time: number;
}

/** Three stars for the fewest moves, and two for up to half as many again. */
export const starsByMoves = (moves: number, fewest: number): number =>
  moves === fewest ? 3 : moves <= Math.ceil(fewest * 1.5) ? 2 : 1;

/** None once Solve has helped. */
export const starsFor = ({ help, cursor, puzzle }: Game): number =>
  help === "solve" ? 0 : starsByMoves(cursor, Number(distanceBetween(puzzle.from, puzzle.to)));

/** What a game adds to the records. Only whole towers moved without help compare fairly. */
export function scoreOf(game: Game): Best | undefined {
  const counts = game.help === "none" && isTowerPuzzle(game.puzzle) && isSolved(game);
  return counts ? { moves: game.cursor, time: game.elapsed } : undefined;
}

export function bestOf(one: Best | undefined, other: Best): Best {
  return one ? { moves: Math.min(one.moves, other.moves), time: Math.min(one.time, other.time) } : other;
}
