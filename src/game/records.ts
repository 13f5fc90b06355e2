import { isTowerPuzzle } from "../puzzle/puzzle.ts";
import { distanceBetween } from "../puzzle/solvers/classic/route.ts";
import { type Game, isSolved } from "./game.ts";

/** The fewest moves and the shortest time for one size. They may come from different games. */
export interface Best {
  readonly moves: number;
  readonly time: number;
}

/** Three stars for the fewest moves, two for up to half as many again, and none once Solve has helped. */
export function starsFor(game: Game): number {
  if (game.help === "solve") return 0;
  const fewest = Number(distanceBetween(game.puzzle.from, game.puzzle.to));
  if (game.cursor === fewest) return 3;
  return game.cursor <= Math.ceil(fewest * 1.5) ? 2 : 1;
}

/** What a game adds to the records. Only whole towers moved without help compare fairly. */
export function scoreOf(game: Game): Best | undefined {
  const counts = game.help === "none" && isTowerPuzzle(game.puzzle) && isSolved(game);
  return counts ? { moves: game.cursor, time: game.elapsed } : undefined;
}

export function bestOf(one: Best | undefined, other: Best): Best {
  return one ? { moves: Math.min(one.moves, other.moves), time: Math.min(one.time, other.time) } : other;
}
