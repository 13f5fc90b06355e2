import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { USUAL_SPEED } from "../game/speed.ts";
import { towerPeg } from "../puzzle/position.ts";
import { shortest } from "../puzzle/solvers/shortest.ts";
import { useText } from "../ui/preferences.ts";
import { Throttled } from "../ui/Throttled.tsx";
import { PlaybackControls } from "../views/replay/PlaybackControls.tsx";
import { replayText } from "../views/replay/text.ts";
import { usePlayback } from "../views/replay/usePlayback.ts";
import { useReported, type ViewProps } from "./events.ts";

export function Watchable({ puzzle, start, autoplay, emit }: ViewProps): JSX.Element {
  const text = useText(replayText);
  const [solution] = useState(() => shortest(puzzle));
  const [speed, setSpeed] = useState(USUAL_SPEED);
  const player = usePlayback(solution, speed, start);
  const { cursor } = player;
  const position = solution.positionAt(cursor);

  useReported(emit, puzzle, solution, cursor);
  useLayoutEffect(() => player.send({ type: autoplay ? "play" : "pause" }), [autoplay]);

  return (
    <>
      <Board
        position={position}
        rules={puzzle.rules}
        goal={towerPeg(puzzle.to)}
        motionMs={player.motionMs}
        marks={{ blur: player.blur }}
      />
      <Throttled racing={player.racing} holdMs={100}>
        <p class="place muted" data-moves={String(cursor)}>
          {text.moveOf(cursor, player.length)}
        </p>
        <PlaybackControls player={player} onSpeed={setSpeed} />
      </Throttled>
    </>
  );
}
