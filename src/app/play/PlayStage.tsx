import { Lightbulb, Pause } from "lucide-preact";
import type { JSX } from "preact";
import { finished, gamesIn } from "../../game/game.ts";
import { PLAY_DISKS } from "../../game/sizes.ts";
import { puzzleText } from "../../i18n/puzzle.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Button } from "../../ui/Button.tsx";
import { Stage } from "../../ui/layout/Stage.tsx";
import { Announcement } from "../../ui/Message.tsx";
import { usePreferences, useText } from "../../ui/preferences.ts";
import { SizePicker } from "../../ui/SizePicker.tsx";
import { GameBoard, GameMessage, HistoryButtons } from "../../views/game-table/parts.tsx";
import { adviceFor } from "./advice/advice.ts";
import { openSize } from "./open.ts";
import { Scoreboard } from "./Scoreboard.tsx";
import { playText } from "./text.ts";
import { usePlay } from "./usePlay.ts";
import { ReviewButton, Win } from "./Win.tsx";

export function PlayStage({ puzzle }: { readonly puzzle: Puzzle }): JSX.Element {
  const text = useText(playText);
  const { moves, moved } = useText(puzzleText);
  const { table, moment, elapsed, tell, hint, solve } = usePlay(puzzle);
  const { game, solved, lastMove } = table;
  const advice = adviceFor(game, moment, usePreferences().lang);
  const solving = moment.kind === "solving";
  const moreHint =
    moment.kind === "hint" && moment.stage < 3 ? (
      <Button onPress={hint}>{moment.stage === 1 ? text.moreHint : text.showMove}</Button>
    ) : undefined;
  const review =
    !solved && !table.goalPicture && finished(game) ? <ReviewButton puzzle={puzzle} /> : undefined;

  return (
    <Stage
      class="play"
      head={
        <SizePicker
          disks={puzzle.from.length}
          range={PLAY_DISKS}
          onChoose={(disks) => openSize(disks, (last) => gamesIn(last).length > 0)}
          onError={(error) => tell({ kind: "bad-size", error })}
        />
      }
      status={<Scoreboard game={game} elapsed={elapsed} />}
      message={<GameMessage table={table} text={advice.text} bad={advice.bad} action={moreHint ?? review} />}
      controls={
        <div class="row play-controls">
          <HistoryButtons table={table} />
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
      <GameBoard
        table={table}
        marks={advice.marks}
        motionMs={moment.kind === "solving" ? moment.beatMs * 0.85 : undefined}
      />
      {solved && <Win game={game} onAgain={() => table.send({ type: "restart" })} />}
      <Announcement text={solving ? "" : `${lastMove ? moved(lastMove) : ""} ${moves(game.cursor)}`} />
    </Stage>
  );
}
