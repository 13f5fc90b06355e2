import { isTowerPuzzle, type Puzzle, usualPuzzle } from "../puzzle/puzzle.ts";
import { classic } from "../puzzle/solvers/classic.ts";
import { distanceBy, type Solver } from "../puzzle/solvers/solver.ts";
import { type Game, isSolved } from "./game.ts";

/** The fewest moves and the shortest time for one size. They may come from different games. */
export interface Best {
  readonly moves: number;
  readonly time: number;
}

/** Three stars for the fewest moves, and two for up to half as many again. */
export const starsByMoves = (moves: number, fewest: number): number =>
  moves === fewest ? 3 : moves <= Math.ceil(fewest * 1.5) ? 2 : 1;

/** None where Solve made some of the moves. */
export const starsFor = ({ help, cursor, puzzle }: Game, solver = classic): number =>
  help === "solve" ? 0 : starsByMoves(cursor, Number(distanceBy(solver, puzzle.from, puzzle.to)));

/** Only whole towers compare fairly, and only those that have as far to go as the usual one. */
export function setsRecords(puzzle: Puzzle, solver: Solver): boolean {
  const { from, to } = usualPuzzle(puzzle.from.length, puzzle.rules);
  return isTowerPuzzle(puzzle) && distanceBy(solver, puzzle.from, puzzle.to) === distanceBy(solver, from, to);
}

/** What a game without help adds to the records. */
export function scoreOf(game: Game, solver = classic): Best | undefined {
  const counts = game.help === "none" && setsRecords(game.puzzle, solver) && isSolved(game);
  return counts ? { moves: game.cursor, time: game.elapsed } : undefined;
}

export function bestOf(one: Best | undefined, other: Best): Best {
  return one ? { moves: Math.min(one.moves, other.moves), time: Math.min(one.time, other.time) } : other;
}
