import type { Hop, Move, Peg, Position } from "../puzzle/position.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { fail, ok, type Result } from "../puzzle/result.ts";
import { type MoveError, replay } from "../puzzle/rules.ts";
import { positionAfter } from "../puzzle/timeline.ts";

export const HELP = ["none", "hint", "solve"] as const;
export type Help = (typeof HELP)[number];

export interface Game {
  readonly puzzle: Puzzle;
  readonly moves: readonly Move[];
  /** How many of the moves are on the board; the rest can be redone. */
  readonly cursor: number;
  /** The most help taken. Undo does not give it back, but Solve's moves count as a hint once they are all replaced. */
  readonly help: Help;
  /** How many moves came before Solve's first. Absent means none. */
  readonly ownMoves?: number;
  /** Milliseconds played. */
  readonly elapsed: number;
  /** Review has marked its moves, so playing on from any point is playing with a hint. */
  readonly advised?: boolean;
  /** The games that Restart put away, newest first. Undo from the start brings the first one back. */
  readonly earlier?: readonly Game[];
  /** The games that such an Undo left. Redo from the end returns to the first. */
  readonly later?: readonly Game[];
}

const MOST_EARLIER = 3;

export const newGame = (puzzle: Puzzle): Game => ({ puzzle, moves: [], cursor: 0, help: "none", elapsed: 0 });

export const currentPosition = (game: Game): Position =>
  positionAfter(game.puzzle.from, game.moves, game.cursor);
export const isSolved = (game: Game): boolean => currentPosition(game) === game.puzzle.to;
export const isUnderWay = (game: Game): boolean => game.moves.length > 0 && !isSolved(game);

/** Plays a hop at the cursor. The moves that could have been redone are dropped. */
export function play(game: Game, hop: Hop, bySolve = false): Result<Game, MoveError> {
  const { cursor, help, advised, ownMoves: before = 0, later = [], earlier = [] } = game;
  const made = replay(currentPosition(game), [hop], game.puzzle.rules);
  if (made.error) return fail(made.error);
  const moves = [...game.moves.slice(0, cursor), ...made.moves];
  const keepsSolve = help === "solve" && cursor > before;
  const ownMoves = keepsSolve ? before : bySolve ? cursor : undefined;
  return ok({
    ...game,
    moves,
    cursor: moves.length,
    help: ownMoves !== undefined ? "solve" : help !== "none" || advised ? "hint" : "none",
    ownMoves,
    // A game that Undo has left is put away, as by Restart.
    earlier: later.length > 0 ? [...later, ...earlier] : game.earlier,
    later: undefined,
  });
}

export function seek(game: Game, cursor: number): Game {
  return { ...game, cursor: Math.max(0, Math.min(game.moves.length, cursor)) };
}

const alone = ({ earlier, later, ...game }: Game): Game => game;

/** Every game with moves that this one is or holds. */
export const gamesIn = (game: Game): Game[] =>
  [alone(game), ...(game.later ?? []), ...(game.earlier ?? [])].filter(({ moves }) => moves.length > 0);

/** The oldest game makes way. An import may have put away more than the usual number, and then as many stay. */
export function restart(game: Game): Game {
  const games = gamesIn(game);
  const putAway = games.length - (game.moves.length > 0 ? 1 : 0);
  return { ...newGame(game.puzzle), earlier: games.slice(0, Math.max(MOST_EARLIER, putAway)) };
}

export const canUndo = ({ cursor, earlier = [] }: Game): boolean => cursor + earlier.length > 0;
export const canRedo = ({ cursor, moves, later = [] }: Game): boolean => cursor < moves.length + later.length;

export function undo(game: Game): Game {
  const [last, ...earlier] = game.earlier ?? [];
  if (game.cursor > 0 || !last) return seek(game, game.cursor - 1);
  return { ...last, earlier, later: gamesIn({ ...game, earlier: [] }) };
}

/** The finished game that can be reviewed: this one, or the one just put away. */
export function reviewableGame(game: Game): Game | undefined {
  const last = game.moves.length === 0 ? undo(game) : game;
  return isSolved(last) ? last : undefined;
}

export function redo(game: Game): Game {
  const [next, ...later] = game.later ?? [];
  if (game.cursor < game.moves.length || !next) return seek(game, game.cursor + 1);
  return { ...next, earlier: gamesIn({ ...game, later: [] }), later };
}

/** Any help that is not yet a move of Solve's. */
export const withHint = (game: Game): Game => (game.help === "none" ? { ...game, help: "hint" } : game);

/** What a player can do. `reach` is for a disk on a peg that has none. */
export type GameAction =
  | { readonly type: "hop"; readonly hop: Hop; readonly bySolve?: boolean }
  | { readonly type: "reach"; readonly peg: Peg }
  | { readonly type: "undo" | "redo" | "restart" };

export function act(game: Game, action: GameAction): Result<Game, MoveError> {
  switch (action.type) {
    case "hop":
      return play(game, action.hop, action.bySolve);
    case "reach":
      return fail({ code: "empty-peg", peg: action.peg });
    case "undo":
      return ok(undo(game));
    case "redo":
      return ok(redo(game));
    case "restart":
      return ok(restart(game));
  }
}
