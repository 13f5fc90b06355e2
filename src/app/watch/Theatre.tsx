import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { PlaybackControls } from "../../board/PlaybackControls.tsx";
import { usePlayback } from "../../board/usePlayback.ts";
import { towerPeg } from "../../core/position.ts";
import type { Puzzle } from "../../core/puzzle.ts";
import { recursionTrace } from "../../core/recursion.ts";
import { shortest } from "../../core/solution.ts";
import { type LinkError, puzzleParams, WATCH_DISKS } from "../../game/link.ts";
import { secondsFor } from "../../game/speed.ts";
import { linkErrorText } from "../../messages/link.ts";
import { numberText } from "../../messages/numbers.ts";
import { watchText } from "../../messages/watch.ts";
import { Calm } from "../../ui/Calm.tsx";
import { Message } from "../../ui/Message.tsx";
import { useText } from "../../ui/preferences.ts";
import { go, mirror } from "../address.ts";
import { MoveCounter } from "../replay/MoveCounter.tsx";
import { MoveStrip } from "../replay/MoveStrip.tsx";
import { SizePicker } from "../stage/SizePicker.tsx";
import { Stage } from "../stage/Stage.tsx";
import { changeSettings, useSettings } from "../storage.ts";
import { presentTask, viewTrace } from "../trace/view.ts";
import { Calls, RecursionPanel } from "./Recursion.tsx";

/** Plays the shortest solution. `puzzle` is a new object for each link followed, which restarts it. */
export function Theatre({ puzzle, start }: { readonly puzzle: Puzzle; readonly start: bigint }): JSX.Element {
  const text = useText(watchText);
  const { duration } = useText(numberText);
  const explain = useText(linkErrorText);
  const solution = useMemo(() => shortest(puzzle), [puzzle]);
  const player = usePlayback(solution, useSettings().speed, start);
  const { cursor, length, playing } = player;
  const [refused, setRefused] = useState<{ error: LinkError; cursor: bigint; puzzle: Puzzle } | undefined>(
    undefined,
  );
  const error = refused?.cursor === cursor && refused.puzzle === puzzle ? refused.error : undefined;
  const trace = useMemo(() => recursionTrace(puzzle), [puzzle]);
  // While moves race by, the present call changes too fast to mark on the board.
  const task = player.racing ? undefined : presentTask(viewTrace(trace, player));
  const disks = puzzle.from.length;

  const step = playing || cursor === 0n ? undefined : String(cursor);
  useLayoutEffect(() => mirror("watch", { ...puzzleParams(puzzle), step }), [puzzle, step]);

  function refuse(reason: LinkError): void {
    player.send({ type: "pause" });
    setRefused({ error: reason, cursor, puzzle });
  }

  function sentence(): string {
    if (error) return explain(error);
    if (cursor === length) return text.done;
    const time = duration(secondsFor(length - cursor, player.pace));
    return cursor === 0n ? text.takes(length, time) : text.rest(time);
  }

  return (
    <Stage
      class="watch"
      racing={player.racing}
      head={
        <SizePicker
          disks={disks}
          range={WATCH_DISKS}
          onChoose={(size) => go("watch", { disks: String(size) })}
          onError={refuse}
        />
      }
      status={<MoveCounter player={player} onError={refuse} />}
      message={<Message text={sentence()} bad={Boolean(error)} silent={!error} />}
      panel={<RecursionPanel trace={trace} player={player} />}
      below={<Calls trace={trace} player={player} />}
      controls={<PlaybackControls player={player} onSpeed={(speed) => changeSettings({ speed })} />}
    >
      <Board
        position={solution.positionAt(cursor)}
        goal={towerPeg(puzzle.to)}
        motionMs={player.motionMs}
        roles={task ?? null}
        marks={{ blur: player.blur, bundle: task?.disks, arrow: task }}
      />
      <Calm racing={player.racing}>
        <MoveStrip player={player} />
      </Calm>
    </Stage>
  );
}
