import type { JSX } from "preact";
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

interface Props {
  readonly attempt: Attempt;
  /** Absent where there is no move to play. */
  readonly player: Player | undefined;
  readonly view: TraceView;
}

/** A learner's moves. The two disks of an illegal one are marked, once the cursor has come to it. */
export function ReplayBoard({ attempt, player, view }: Props): JSX.Element {
  const { moveOf } = useText(replayText);
  const { timeline, trace, rules } = attempt;
  const report = judged(attempt);
  const cursor = player?.cursor ?? 0n;
  const position = timeline.positionAt(cursor);
  const isStuck = cursor === timeline.length && (!trace || view.now.step >= trace.opensAt);
  const illegal = isStuck ? report?.illegal : undefined;
  const clash =
    illegal?.reason.code === "forbidden"
      ? undefined
      : illegal && [topDisk(position, illegal.from) ?? 0, topDisk(position, illegal.to) ?? 0];

  return (
    <div class="arena">
      <span class="muted small" data-moves={String(cursor)}>
        {moveOf(cursor, timeline.length)}
      </span>
      <Board
        position={position}
        goal={report ? towerPeg(report.to as Position) : lastPeg(rules)}
        rules={rules}
        motionMs={player?.motionMs}
        marks={{ blur: player?.blur, clash, arrow: illegal?.from === illegal?.to ? undefined : illegal }}
      />
      <Calm racing={view.racing}>{!trace && player && <MoveStrip player={player} />}</Calm>
    </div>
  );
}
