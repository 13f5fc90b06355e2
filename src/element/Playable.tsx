import { Redo2, RotateCcw, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { MiniBoard } from "../board/MiniBoard.tsx";
import { currentPosition, type Game, newGame, play, redo, undo } from "../game/game.ts";
import { puzzleText } from "../i18n/puzzle.ts";
import { type Hop, type Move, towerPeg } from "../puzzle/position.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { clashOf, type MoveError } from "../puzzle/rules.ts";
import { distanceBetween } from "../puzzle/solvers/classic/route.ts";
import { Button } from "../ui/Button.tsx";
import { Announcement, Message } from "../ui/Message.tsx";
import { useText } from "../ui/preferences.ts";
import { tableText } from "../views/game-table/text.ts";
import { announceMove, type Emit } from "./events.ts";

export function Playable({ puzzle, emit }: { readonly puzzle: Puzzle; readonly emit: Emit }): JSX.Element {
  const text = { ...useText(puzzleText), ...useText(tableText) };
  const [{ game, error }, setState] = useState<{ game: Game; error?: MoveError }>({ game: newGame(puzzle) });
  const position = currentPosition(game);
  const solved = position === puzzle.to;
  const goal = towerPeg(puzzle.to);
  const lastMove = game.moves[game.cursor - 1];

  function advanceTo(next: Game): void {
    setState({ game: next });
    announceMove(emit, puzzle, next.moves[next.cursor - 1] as Move, next.cursor, currentPosition(next));
  }

  function onHop(hop: Hop): void {
    const tried = play(game, hop);
    if (tried.ok) advanceTo(tried.value);
    else setState({ game, error: tried.error });
  }

  return (
    <>
      <Board
        position={position}
        goal={goal}
        marks={{ clash: error && clashOf(error), ghost: goal ? undefined : puzzle.to }}
        input={
          solved
            ? undefined
            : { onHop, turn: game, onEmpty: (peg) => setState({ game, error: { code: "empty-peg", peg } }) }
        }
      />
      <Message
        bad={Boolean(error)}
        text={error ? text.illegal(error) : solved ? text.solvedIn(game.cursor) : text.rules(goal)}
      >
        {!goal && <MiniBoard position={puzzle.to} label={text.goal} />}
      </Message>
      <div class="row">
        <span class="score" data-moves={game.cursor}>
          <b>{text.moves(game.cursor)}</b>{" "}
          <span class="muted">{text.fewest(distanceBetween(puzzle.from, puzzle.to))}</span>
        </span>
        <Button
          icon={Undo2}
          label={text.undo}
          disabled={game.cursor === 0}
          onPress={() => setState({ game: undo(game) })}
        />
        <Button
          icon={Redo2}
          label={text.redo}
          disabled={game.cursor === game.moves.length}
          onPress={() => advanceTo(redo(game))}
        />
        <Button icon={RotateCcw} label={text.restart} onPress={() => setState({ game: newGame(puzzle) })} />
      </div>
      <Announcement text={lastMove ? text.moved(lastMove) : ""} />
    </>
  );
}
