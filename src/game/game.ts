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
  /** The most help taken. Undo does not give it back. */
  readonly help: Help;
  /** Milliseconds played. */
  readonly elapsed: number;
  /** Review has shown a better move, so playing on from any point is playing with a hint. */
  readonly advised?: boolean;
  /** The games that Restart put away, newest first. Undo from the start brings the first one back. */
  readonly earlier?: readonly Game[];
}

const MOST_EARLIER = 3;

export const newGame = (puzzle: Puzzle): Game => ({ puzzle, moves: [], cursor: 0, help: "none", elapsed: 0 });

export const currentPosition = (game: Game): Position =>
  positionAfter(game.puzzle.from, game.moves, game.cursor);
export const isSolved = (game: Game): boolean => currentPosition(game) === game.puzzle.to;
export const isUnderWay = (game: Game): boolean => game.moves.length > 0 && !isSolved(game);

/** Plays a hop at the cursor. What could have been redone is dropped. */
export function play(game: Game, hop: Hop): Result<Game, MoveError> {
  const made = replay(currentPosition(game), [hop]);
  if (made.error) return fail(made.error);
  const moves = [...game.moves.slice(0, game.cursor), ...made.moves];
  return ok({ ...withHelp(game, game.advised ? "hint" : "none"), moves, cursor: moves.length });
}

export function seek(game: Game, cursor: number): Game {
  return { ...game, cursor: Math.max(0, Math.min(game.moves.length, cursor)) };
}

/** `game`, with `old` as the one that Undo returns to. */
export function after(old: Game, game: Game): Game {
  const { earlier = [], ...last } = old;
  const kept = (old.moves.length > 0 ? [last, ...earlier] : earlier).slice(0, MOST_EARLIER);
  return kept.length > 0 ? { ...game, earlier: kept } : game;
}

export const restart = (game: Game): Game => after(game, newGame(game.puzzle));
export const canUndo = ({ cursor, earlier = [] }: Game): boolean => cursor + earlier.length > 0;

export function undo(game: Game): Game {
  const [last, ...earlier] = game.earlier ?? [];
  return game.cursor === 0 && last ? { ...last, earlier } : seek(game, game.cursor - 1);
}

/** The finished game that can be reviewed: this one, or the one just put away. */
export const finished = (game: Game): Game | undefined =>
  [game, game.moves.length === 0 ? undo(game) : game].find(isSolved);

export const redo = (game: Game): Game => seek(game, game.cursor + 1);

export function withHelp(game: Game, help: Help): Game {
  return HELP.indexOf(help) > HELP.indexOf(game.help) ? { ...game, help } : game;
}

/** What a player can do. `reach` is for a disk on a peg that has none. */
export type GameAction =
  | { readonly type: "hop"; readonly hop: Hop }
  | { readonly type: "reach"; readonly peg: Peg }
  | { readonly type: "undo" | "redo" | "restart" };

export function act(game: Game, action: GameAction): Result<Game, MoveError> {
  switch (action.type) {
    case "hop":
      return play(game, action.hop);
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
