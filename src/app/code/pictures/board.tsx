import { Board } from "../../../board/Board.tsx";
import { WATCH_DISKS } from "../../../game/sizes.ts";
import type { Lang } from "../../../i18n/lang.ts";
import { topDisk } from "../../../puzzle/position.ts";
import type { BoardPicture } from "../../../tasks/picture.ts";
import { NO_TRACE } from "../../../trace/trace.ts";
import { Throttled } from "../../../ui/Throttled.tsx";
import { ownMoves } from "../../../views/debugger/hanoi-function/words.ts";
import { MoveStrip } from "../../../views/replay/MoveStrip.tsx";
import { replayText } from "../../../views/replay/text.ts";
import type { Replay } from "../../../views/viewer/useReplay.ts";
import type { BoardState } from "../../export/subject.ts";
import { resultText } from "../result/text.ts";
import type { PictureView } from "./view.ts";

export function boardView({ timeline, rules, goal, fault }: BoardPicture, lang: Lang): PictureView {
  /** After some moves, with the illegal move that comes next if it is `stuck` there. */
  function boardAt(cursor: bigint, stuck: boolean): BoardState {
    const position = timeline.positionAt(cursor);
    const illegal = stuck ? fault?.move : undefined;
    const clashing = illegal?.reason.code === "larger-on-smaller" || illegal?.reason.code === "not-on-top";
    const clash = clashing
      ? [topDisk(position, illegal.from) ?? 0, topDisk(position, illegal.to) ?? 0]
      : undefined;
    return {
      position,
      rules,
      goal,
      marks: { clash, arrow: illegal?.from === illegal?.to ? undefined : illegal },
    };
  }

  function shownAt({ moves, view }: Replay, faultAt: bigint): { cursor: bigint; board: BoardState } {
    const cursor = moves?.cursor ?? 0n;
    return { cursor, board: boardAt(cursor, cursor === timeline.length && view.now.step >= faultAt) };
  }

  return {
    whyNot:
      timeline.positionAt(0n).length > WATCH_DISKS.max
        ? resultText[lang].tooTall(WATCH_DISKS.max)
        : undefined,
    timeline,
    words: ownMoves(timeline, lang),
    still: () => (
      <div class="arena idle">
        <Board position={timeline.positionAt(0n)} rules={rules} goal={goal} />
      </div>
    ),
    at(replay, faultAt, tools) {
      const { moves, view } = replay;
      const { cursor, board } = shownAt(replay, faultAt);
      return (
        <div class="arena">
          <span class="muted small" data-moves={String(cursor)}>
            {replayText[lang].moveOf(cursor, timeline.length)}
          </span>
          <Board {...board} motionMs={moves?.motionMs} marks={{ ...board.marks, blur: moves?.blur }} />
          {tools}
          <Throttled racing={view.racing}>
            {view.trace === NO_TRACE && moves && <MoveStrip player={moves} />}
          </Throttled>
        </div>
      );
    },
    forPage: {
      board: { start: timeline.positionAt(0n), moves: Number(timeline.length), rules: rules.id, goal },
    },
    saved: (replay, faultAt) => ({
      moves: {
        ...shownAt(replay, faultAt),
        timeline,
        fault: fault && { board: boardAt(timeline.length, true), says: fault.says[lang] },
      },
    }),
  };
}
