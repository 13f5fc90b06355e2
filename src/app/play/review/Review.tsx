import "../../../views/replay/playback.css";
import "./review.css";
import { ArrowLeft } from "lucide";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Board } from "../../../board/Board.tsx";
import { seek, withHint } from "../../../game/game.ts";
import { USUAL_SPEED } from "../../../game/speed.ts";
import { hintFor } from "../../../puzzle/hint.ts";
import { puzzleParams } from "../../../puzzle/params.ts";
import { type Hop, type Position, towerPeg } from "../../../puzzle/position.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { recorded } from "../../../puzzle/recorded.ts";
import { type Gain, review } from "../../../puzzle/review.ts";
import type { Solver } from "../../../puzzle/solvers/solver.ts";
import { Button } from "../../../ui/Button.tsx";
import { Stage } from "../../../ui/layout/Stage.tsx";
import { Message } from "../../../ui/Message.tsx";
import { useText } from "../../../ui/preferences.ts";
import { MoveStrip } from "../../../views/replay/MoveStrip.tsx";
import { PlaybackControls } from "../../../views/replay/PlaybackControls.tsx";
import { usePlayback } from "../../../views/replay/usePlayback.ts";
import { go } from "../../links/address.ts";
import { load, save } from "../../storage.ts";
import { hintText } from "../advice/text.ts";
import { gameSlot } from "../saves.ts";
import { DistanceChart, GainSign } from "./DistanceChart.tsx";
import { PositionMap } from "./PositionMap.tsx";
import { reviewText } from "./text.ts";

const LARGEST_MAP = 5;
const arrow = ({ from, to }: Hop): string => `${from}→${to}`;

/** Replays the finished game of a puzzle, with each move marked. */
export function Review({
  puzzle,
  solver,
}: {
  readonly puzzle: Puzzle;
  readonly solver: Solver;
}): JSX.Element {
  const text = useText(reviewText);
  const hints = useText(hintText);
  const { moves, timeline, marked } = useMemo(() => {
    const game = load(gameSlot(puzzle));
    const moves = game.moves.slice(0, game.cursor);
    return { moves, timeline: recorded(puzzle.from, moves), marked: review(puzzle, moves) };
  }, [puzzle]);
  const [speed, setSpeed] = useState(USUAL_SPEED);
  const player = usePlayback(timeline, speed);
  const [asked, setAsked] = useState(false);

  const { gains, distances, positions, firstDetour } = marked;
  const cursor = Number(player.cursor);
  const position = positions[cursor] as Position;
  const goTo = (move: number): void => player.send({ type: "seek", to: BigInt(move) });
  const better =
    asked && cursor === firstDetour && !player.playing ? hintFor(position, puzzle.to, solver) : undefined;
  const leave = (): void => go("play", puzzleParams(puzzle));

  function sentence(): string {
    if (better) {
      const reason =
        hints.subGoal(better, position) + (better.chain.length > 2 ? text.because(better.move.disk) : "");
      return text.detour(arrow(moves[cursor] as Hop), arrow(better.move), reason);
    }
    if (cursor > 0) return text.marked(cursor, gains[cursor - 1] as Gain, distances[cursor] as number);
    return firstDetour === undefined
      ? text.perfect
      : text.intro(gains.filter((gain) => gain !== "closer").length);
  }

  function retry(): void {
    save(gameSlot(puzzle), (game) => withHint(seek(game, cursor)));
    leave();
  }

  function showDetour(): void {
    setAsked(true);
    goTo(firstDetour as number);
  }

  return (
    <Stage
      class="review"
      head={
        <>
          <Button icon={ArrowLeft} label={text.back} onPress={leave} />
          <h2>{text.title}</h2>
          <span class="muted" data-moves={cursor}>
            {cursor}/{moves.length}
          </span>
        </>
      }
      message={
        <Message text={sentence()} silent={player.playing}>
          {firstDetour !== undefined && (
            <Button primary={Boolean(better)} onPress={better ? retry : showDetour}>
              {better ? text.retry : text.firstDetour}
            </Button>
          )}
        </Message>
      }
      controls={<PlaybackControls player={player} onSpeed={setSpeed} />}
      panel={
        <>
          <DistanceChart review={marked} cursor={cursor} onSeek={goTo} />
          {position.length <= LARGEST_MAP && solver.rules.pegs.length === 3 && (
            <PositionMap puzzle={puzzle} path={positions} cursor={cursor} />
          )}
        </>
      }
    >
      <Board
        position={position}
        rules={puzzle.rules}
        goal={towerPeg(puzzle.to)}
        motionMs={player.motionMs}
        marks={better && { arrow: better.move, spotlight: [better.move.disk] }}
      />
      <MoveStrip player={player} sign={(index) => <GainSign gain={gains[index] as Gain} />} />
    </Stage>
  );
}
