import { Lightbulb, Pause, Redo2, RotateCcw, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { Board } from "../../board/Board.tsx";
import { MiniBoard } from "../../board/MiniBoard.tsx";
import { currentPosition, newGame, redo, undo } from "../../game/game.ts";
import { PLAY_DISKS } from "../../game/sizes.ts";
import { puzzleText } from "../../i18n/puzzle.ts";
import { towerPeg } from "../../puzzle/position.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button } from "../../ui/Button.tsx";
import { Stage } from "../../ui/layout/Stage.tsx";
import { Announcement, Message } from "../../ui/Message.tsx";
import { usePreferences, useText } from "../../ui/preferences.ts";
import { SizePicker } from "../../ui/SizePicker.tsx";
import { tableText } from "../../views/game-table/text.ts";
import { adviceFor } from "./advice/advice.ts";
import { openSize } from "./open.ts";
import { Scoreboard } from "./Scoreboard.tsx";
import { playText } from "./text.ts";
import { usePlay } from "./usePlay.ts";
import { Win } from "./Win.tsx";

export function PlayTable({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element {
  const text = useText(playText);
  const board = { ...useText(puzzleText), ...useText(tableText) };
  const { game, moment, input, elapsed, tell, rewind, hint, solve } = usePlay(puzzle);
  const advice = adviceFor(game, moment, usePreferences().lang);
  const position = currentPosition(game);
  const solved = position === puzzle.to;
  const solving = moment.kind === "solving";
  const goal = towerPeg(puzzle.to);
  const lastMove = game.moves[game.cursor - 1];
  const restart = (): void => rewind(() => newGame(puzzle));

  return (
    <Stage
      class="play"
      head={
        <SizePicker
          disks={position.length}
          range={PLAY_DISKS}
          onChoose={openSize}
          onError={(error) => tell({ kind: "bad-size", error })}
        />
      }
      status={<Scoreboard game={game} elapsed={elapsed} />}
      message={
        <Message text={advice.text} bad={advice.bad}>
          {moment.kind === "hint" && moment.stage < 3 ? (
            <Button onPress={hint}>{moment.stage === 1 ? text.moreHint : text.showMove}</Button>
          ) : (
            !goal && <MiniBoard position={puzzle.to} label={board.goal} />
          )}
        </Message>
      }
      controls={
        <div class="row play-controls">
          <Button icon={Undo2} label={board.undo} disabled={game.cursor === 0} onPress={() => rewind(undo)} />
          <Button
            icon={Redo2}
            label={board.redo}
            disabled={game.cursor === game.moves.length}
            onPress={() => rewind(redo)}
          />
          <Button icon={RotateCcw} label={board.restart} onPress={restart} />
          {/* Pause takes Hint's place and not Solve's, so that a double tap on Solve does not stop it. */}
          <Button
            primary={!solved}
            icon={solving ? Pause : Lightbulb}
            disabled={solved}
            onPress={solving ? () => tell({ kind: "paused" }) : hint}
          >
            {solving ? text.pause : text.hint}
          </Button>
          <Button pressed={solving || undefined} disabled={solved} onPress={solve}>
            {text.solve}
          </Button>
        </div>
      }
    >
      <Board
        key={puzzle.from + puzzle.to}
        position={position}
        goal={goal}
        input={solved ? undefined : input}
        marks={{ ghost: goal ? undefined : puzzle.to, ...advice.marks }}
        motionMs={moment.kind === "solving" ? moment.beatMs * 0.85 : undefined}
      />
      {solved && <Win game={game} onAgain={restart} />}
      <Announcement
        text={solving ? "" : `${lastMove ? board.moved(lastMove) : ""} ${board.moves(game.cursor)}`}
      />
    </Stage>
  );
}
