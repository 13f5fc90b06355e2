import { Lightbulb, Pause } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Marks } from "../../board/Scene.tsx";
import type { BoardInput } from "../../board/useHand.ts";
import { reviewableGame } from "../../game/game.ts";
import { playDisks, USUAL_DISKS } from "../../game/sizes.ts";
import { puzzleText } from "../../i18n/puzzle.ts";
import { bundleIn } from "../../puzzle/bundle.ts";
import { type Puzzle, puzzleKey, usualPuzzle } from "../../puzzle/puzzle.ts";
import { distanceBy, nextMove, type Solver } from "../../puzzle/solvers/solver.ts";
import { Button } from "../../ui/Button.tsx";
import { Stage } from "../../ui/layout/Stage.tsx";
import { Announcement } from "../../ui/Message.tsx";
import { onDemand } from "../../ui/onDemand.tsx";
import { usePreferences, useText } from "../../ui/preferences.ts";
import { SizePicker } from "../../ui/SizePicker.tsx";
import { GameBoard, GameMessage, HistoryButtons } from "../../views/game-table/parts.tsx";
import { handOver } from "../../views/pictures/hand.tsx";
import { isSettingsOpen } from "../settings-open.ts";
import { adviceFor } from "./advice/advice.ts";
import { hasNeverMoved, openSize } from "./open.ts";
import { ReviewButton } from "./ReviewButton.tsx";
import { Scoreboard } from "./Scoreboard.tsx";
import { playText } from "./text.ts";
import { usePlay } from "./usePlay.ts";

const Win = onDemand(async () => (await import("./Win.tsx")).Win, true);
const tools = (): Promise<typeof import("./tools/tools.tsx")> => import("./tools/tools.tsx");
const OtherGames = onDemand(async () => (await tools()).OtherGames, true);
const OtherPuzzles = onDemand(async () => (await tools()).OtherPuzzles, true);
const BundleButton = onDemand(async () => (await tools()).BundleButton, true);
const LevelOffer = onDemand(async () => (await import("./advice/LevelOffer.tsx")).LevelOffer, true);

/** A won board stays as it was for that frame too, but gives no disk. */
const LOCKED: BoardInput = { lifts: [], onHop() {}, onEmpty() {} };

/** All that stands around the disks. */
interface Setting {
  readonly marks: Marks;
  readonly status: JSX.Element;
  readonly message: JSX.Element;
  readonly controls: JSX.Element;
  readonly over: ComponentChildren;
}

export function PlayStage({
  puzzle,
  solver,
}: {
  readonly puzzle: Puzzle;
  readonly solver: Solver;
}): JSX.Element {
  const text = useText(playText);
  const { moves, moved } = useText(puzzleText);
  const { table, moment, isUnpainted, isTouched, elapsed, tell, hint, solve, sendBundle, leave } = usePlay(
    puzzle,
    solver,
  );
  const { game, solved, lastMove } = table;
  const { lang } = usePreferences();
  const solving = moment.kind === "solving";
  const wrapped = moment.kind === "wrapped";
  const { position, input } = table.board;
  // No move draws these again. Settings may bring a file of one who has played.
  const { isFirst, sizePicker, otherPuzzles } = useMemo(
    () => ({
      isFirst: hasNeverMoved(),
      sizePicker: (
        <SizePicker
          disks={puzzle.from.length}
          range={playDisks(puzzle.rules)}
          onChoose={(disks) => openSize(disks, puzzle.rules)}
          onError={(error) => tell({ kind: "bad-size", error })}
        />
      ),
      otherPuzzles: <OtherPuzzles puzzle={puzzle} />,
    }),
    [puzzle, isSettingsOpen.value],
  );
  // The very first tower has nothing but the hand and the goal: no tools, and no other puzzles.
  const isPlain = isFirst && puzzleKey(puzzle) === puzzleKey(usualPuzzle(USUAL_DISKS));

  function setting(): Setting {
    const advice = adviceFor(game, solver, moment, lang);
    const shown =
      isFirst && game.moves.length === 0 && moment.kind === "quiet"
        ? nextMove(solver, position, puzzle.to)
        : undefined;
    const welcome: Marks = {
      ...(isFirst && { ghost: puzzle.to }),
      art: shown && { over: (geometry) => handOver(geometry, position, shown.from, shown.to) },
    };
    const offer = advice.stuck ? <LevelOffer puzzle={puzzle} /> : undefined;
    // A first win has one next step, which is on its card.
    const canReview = solved ? !isPlain : !table.goalPicture && reviewableGame(game);
    const review = canReview ? <ReviewButton puzzle={puzzle} /> : undefined;

    return {
      marks: { ...welcome, ...advice.marks },
      status: (
        <Scoreboard game={game} solver={solver} elapsed={elapsed}>
          {!isPlain && <OtherGames puzzle={puzzle} onLeave={leave} />}
        </Scoreboard>
      ),
      message: (
        <GameMessage
          table={table}
          text={advice.text}
          bad={advice.bad}
          action={offer ?? review}
          isLong={moment.kind === "hint"}
        />
      ),
      controls: (
        <div class="row play-controls">
          <HistoryButtons table={table} />
          {/* Pause takes Hint's place and not Solve's, so that a double tap on Solve does not stop it. */}
          <Button
            primary={!solved}
            icon={solving ? Pause : moment.kind === "hint" ? undefined : Lightbulb}
            disabled={solved}
            onPress={solving ? () => tell({ kind: "paused" }) : hint}
          >
            {solving ? text.pause : text.hint}
            {moment.kind === "hint" && <small aria-hidden="true">{moment.stage}/3</small>}
          </Button>
          <Button pressed={solving || undefined} disabled={solved} onPress={solve}>
            {text.solve}
          </Button>
        </div>
      ),
      over: (
        <>
          {!solved && !isPlain && position.length > 2 && (
            <BundleButton
              pressed={wrapped}
              disabled={solving || bundleIn(position) < 2}
              onPress={() => tell({ kind: wrapped ? "quiet" : "wrapped" })}
            />
          )}
          {advice.pictures ?? (!isPlain && otherPuzzles)}
          {(solved || (game.cursor > 0 && distanceBy(solver, position, puzzle.to) < 6)) && (
            <Win game={game} solver={solver} onAgain={() => table.send({ type: "restart" })} />
          )}
          <Announcement text={solving ? "" : `${lastMove ? moved(lastMove) : ""} ${moves(game.cursor)}`} />
        </>
      ),
    };
  }

  // The first frame after a move has only the disk set off. The rest follows in the next.
  const kept = useRef<Setting | undefined>(undefined);
  if (!isUnpainted || !kept.current) kept.current = setting();
  const { marks, over, ...around } = kept.current;

  return (
    <Stage class={isTouched ? "play touched" : "play"} head={sizePicker} {...around}>
      <GameBoard
        table={table}
        marks={marks}
        input={
          wrapped && input
            ? { ...input, turn: moment, lifts: [], onEmpty: sendBundle }
            : (input ?? (isUnpainted ? LOCKED : undefined))
        }
        motionMs={moment.kind === "solving" ? moment.beatMs * 0.85 : undefined}
      />
      {over}
    </Stage>
  );
}
