import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { currentPosition, newGame } from "../game/game.ts";
import { puzzleText } from "../i18n/puzzle.ts";
import type { Move } from "../puzzle/position.ts";
import { fewestMoves } from "../puzzle/solvers/shortest.ts";
import { Announcement } from "../ui/Message.tsx";
import { useText } from "../ui/preferences.ts";
import { GameBoard, GameMessage, HistoryButtons } from "../views/game-table/parts.tsx";
import { tableText } from "../views/game-table/text.ts";
import { useGameTable } from "../views/game-table/useGameTable.ts";
import { announceMove, type ViewProps } from "./events.ts";

export function Playable({ puzzle, emit }: ViewProps): JSX.Element {
  const { moves, moved } = useText(puzzleText);
  const { fewest } = useText(tableText);
  const [game, setGame] = useState(() => newGame(puzzle));
  const table = useGameTable({
    game,
    onChange(next, { type }) {
      setGame(next);
      // A Redo that only returns to a later game makes no move.
      if (type === "hop" || (type === "redo" && game.cursor < game.moves.length))
        announceMove(emit, puzzle, next.moves[next.cursor - 1] as Move, next.cursor, currentPosition(next));
    },
  });

  return (
    <>
      <GameBoard table={table} />
      <GameMessage table={table} />
      <div class="row">
        <span class="score" data-moves={game.cursor}>
          <b>{moves(game.cursor)}</b> <span class="muted">{fewest(fewestMoves(puzzle))}</span>
        </span>
        <HistoryButtons table={table} />
      </div>
      <Announcement text={table.lastMove ? moved(table.lastMove) : ""} />
    </>
  );
}
