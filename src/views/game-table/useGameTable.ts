import { useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../../board/Board.tsx";
import type { BoardInput } from "../../board/useHand.ts";
import { act, currentPosition, type Game, type GameAction } from "../../game/game.ts";
import { type Move, type Position, towerPeg } from "../../puzzle/position.ts";
import { clashOf, type MoveError } from "../../puzzle/rules.ts";

/** Whoever keeps the game: Play saves it, a race times it, and the element reports it. */
interface TableHost extends Pick<BoardInput, "keys" | "onTouch" | "onLift"> {
  readonly game: Game;
  readonly onChange: (game: Game, action: GameAction) => void;
  readonly onRefuse?: (error: MoveError) => void;
  /** Nobody may move just now. */
  readonly closed?: boolean;
}

export interface GameTable {
  readonly game: Game;
  readonly solved: boolean;
  readonly lastMove: Move | undefined;
  /** The rule that the last try broke. */
  readonly refused: MoveError | undefined;
  /** The goal, where it is no tower, as the table shows it until it is reached. */
  readonly goalPicture: Position | undefined;
  readonly board: BoardProps;
  readonly send: (action: GameAction) => void;
  readonly dismissRefusal: () => void;
  readonly emptyHand: () => void;
}

/** The one wiring of a game to a board. `parts.tsx` draws it, in whatever layout the host has. */
export function useGameTable(host: TableHost): GameTable {
  const { game, closed, keys, onTouch, onLift } = host;
  const { from, to, rules } = game.puzzle;
  // A refusal does not outlive its puzzle, or a break in play.
  const sitting = useMemo(() => ({ from, to, rules, closed }), [from, to, rules, closed]);
  const [refusal, setRefusal] = useState<{ sitting: object; error: MoveError } | undefined>(undefined);
  const [turn, setTurn] = useState(0);
  const refused = refusal?.sitting === sitting ? refusal.error : undefined;
  const emptyHand = (): void => setTurn((before) => before + 1);

  function send(action: GameAction): void {
    const outcome = act(game, action);
    setRefusal(outcome.ok ? undefined : { sitting, error: outcome.error });
    if (!outcome.ok) {
      host.onRefuse?.(outcome.error);
      return;
    }
    // Restart can leave the position as it was, and must still put the disk back.
    if (action.type !== "hop") emptyHand();
    host.onChange(outcome.value, action);
  }

  const position = currentPosition(game);
  const solved = position === to;
  const goal = towerPeg(to);
  const ghost = goal ? undefined : to;
  const input: BoardInput = {
    keys,
    turn,
    onTouch,
    onLift,
    onHop: (hop) => send({ type: "hop", hop }),
    onEmpty: (peg) => send({ type: "reach", peg }),
  };

  return {
    game,
    solved,
    refused,
    lastMove: game.moves[game.cursor - 1],
    goalPicture: solved ? undefined : ghost,
    board: {
      position,
      rules,
      goal,
      aim: to,
      input: solved || closed ? undefined : input,
      marks: { ghost, clash: refused ? clashOf(refused) : undefined },
    },
    send,
    dismissRefusal: () => setRefusal(undefined),
    emptyHand,
  };
}
