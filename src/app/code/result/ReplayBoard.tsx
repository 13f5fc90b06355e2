import type { ComponentChildren, JSX } from "preact";
import { Board } from "../../../board/Board.tsx";
import { type Attempt, judged } from "../../../marking/attempt.ts";
import { type Position, topDisk, towerPeg } from "../../../puzzle/position.ts";
import { lastPeg } from "../../../puzzle/rule-sets.ts";
import { Calm } from "../../../ui/Calm.tsx";
import { useText } from "../../../ui/preferences.ts";
import type { TraceView } from "../../../views/debugger/view.ts";
import { MoveStrip } from "../../../views/replay/MoveStrip.tsx";
import { replayText } from "../../../views/replay/text.ts";
import type { Player } from "../../../views/replay/usePlayback.ts";
import type { BoardState } from "../../export/subject.ts";

interface Props {
  readonly attempt: Attempt;
  /** Absent where there is no move to play. */
  readonly player: Player | undefined;
  readonly view: TraceView;
  readonly children?: ComponentChildren;
}

/** A learner's board after some moves, with the illegal move that comes next if it is `stuck` there. */
export function boardAt(
  { timeline, rules, ...attempt }: Attempt,
  cursor: bigint,
  stuck: boolean,
): BoardState {
  const report = judged(attempt);
  const position = timeline.positionAt(cursor);
  const illegal = stuck ? report?.illegal : undefined;
  const clashing = illegal?.reason.code === "larger-on-smaller" || illegal?.reason.code === "not-on-top";
  return {
    position,
    rules,
    goal: report ? towerPeg(report.to as Position) : lastPeg(rules),
    marks: {
      clash: clashing
        ? [topDisk(position, illegal.from) ?? 0, topDisk(position, illegal.to) ?? 0]
        : undefined,
      arrow: illegal?.from === illegal?.to ? undefined : illegal,
    },
  };
}

export function boardOf({ attempt, player, view }: Props): BoardState {
  const { timeline, trace } = attempt;
  const cursor = player?.cursor ?? 0n;
  return boardAt(attempt, cursor, cursor === timeline.length && (!trace || view.now.step >= trace.opensAt));
}

export function ReplayBoard(props: Props): JSX.Element {
  const { moveOf } = useText(replayText);
  const { attempt, player, view } = props;
  const cursor = player?.cursor ?? 0n;
  const board = boardOf(props);
  return (
    <div class="arena">
      <span class="muted small" data-moves={String(cursor)}>
        {moveOf(cursor, attempt.timeline.length)}
      </span>
      <Board {...board} motionMs={player?.motionMs} marks={{ ...board.marks, blur: player?.blur }} />
      {props.children}
      <Calm racing={view.racing}>{!attempt.trace && player && <MoveStrip player={player} />}</Calm>
    </div>
  );
}
