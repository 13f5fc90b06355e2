import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { USUAL_SPEED } from "../game/speed.ts";
import { towerPeg } from "../puzzle/position.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { shortest } from "../puzzle/solvers/shortest.ts";
import { Calm } from "../ui/Calm.tsx";
import { useText } from "../ui/preferences.ts";
import { PlaybackControls } from "../views/replay/PlaybackControls.tsx";
import { replayText } from "../views/replay/text.ts";
import { usePlayback } from "../views/replay/usePlayback.ts";
import { announceMove, type Emit } from "./events.ts";

export function Watchable({ puzzle, emit }: { readonly puzzle: Puzzle; readonly emit: Emit }): JSX.Element {
  const text = useText(replayText);
  const [solution] = useState(() => shortest(puzzle));
  const [speed, setSpeed] = useState(USUAL_SPEED);
  const player = usePlayback(solution, speed);
  const { cursor } = player;
  const position = solution.positionAt(cursor);

  const told = useRef(cursor);
  useLayoutEffect(() => {
    if (cursor > told.current)
      announceMove(emit, puzzle, solution.moveAt(cursor - 1n), Number(cursor), position);
    told.current = cursor;
  });

  return (
    <>
      <Board
        position={position}
        rules={puzzle.rules}
        goal={towerPeg(puzzle.to)}
        motionMs={player.motionMs}
        marks={{ blur: player.blur }}
      />
      <Calm racing={player.racing} holdMs={100}>
        <p class="place muted" data-moves={String(cursor)}>
          {text.moveOf(cursor, player.length)}
        </p>
        <PlaybackControls player={player} onSpeed={setSpeed} />
      </Calm>
    </>
  );
}
