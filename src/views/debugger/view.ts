import type { Task } from "../../puzzle/outline.ts";
import { type Snapshot, snapshotAt, stepOfMove, type Trace } from "../../trace/trace.ts";
import type { Player } from "../replay/usePlayback.ts";

/** A run, seen at the player's cursor. */
export interface TraceView {
  readonly trace: Trace;
  readonly now: Snapshot;
  readonly seek: (step: bigint) => void;
}

/** Calls and returns lie between moves, so a step is a finer cursor on the board's own timeline. */
export function viewTrace(trace: Trace, player: Player): TraceView {
  return {
    trace,
    now: snapshotAt(trace, player.step ?? stepOfMove(trace, player.cursor)),
    seek: (step) => player.send({ type: "seek", to: snapshotAt(trace, step).moves, step }),
  };
}

export const presentTask = ({ now: { stack } }: TraceView): Task | undefined =>
  stack[stack.length - 1]?.call.task;
