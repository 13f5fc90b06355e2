import {
  type Frame,
  firstStep,
  type Snapshot,
  snapshotAt,
  stepOfEffect,
  type Trace,
} from "../../trace/trace.ts";
import type { Player } from "../replay/usePlayback.ts";

/** A run, seen at a player's cursor. Every part of the debugger draws one. */
export interface TraceView {
  readonly trace: Trace;
  readonly now: Snapshot;
  readonly seek: (step: bigint) => void;
  readonly playing: boolean;
  /** Steps race by, too quickly to be followed. */
  readonly racing: boolean;
  /** What comes next is being asked, and must not show. */
  readonly asking?: boolean;
  /** What a frame is doing, where the picture beside the trace has its own words for that. */
  readonly words?: (frame: Frame) => string | undefined;
}

/** For a player of moves. Calls and returns lie between those, so a step is a finer cursor. `end` is the step at its end. */
export function viewByMoves(
  trace: Trace,
  { step, cursor, length, playing, racing, send }: Player,
  end?: bigint,
): TraceView {
  return {
    trace,
    playing,
    racing,
    now: snapshotAt(trace, step ?? (cursor === length ? end : undefined) ?? stepOfEffect(trace, cursor)),
    seek: (to) => send({ type: "seek", to: snapshotAt(trace, to).effects, step: to }),
  };
}

/** For a player that counts the trace's steps from its first. */
export function viewBySteps(trace: Trace, { cursor, playing, racing, send }: Player<unknown>): TraceView {
  const first = firstStep(trace);
  return {
    trace,
    playing,
    racing,
    now: snapshotAt(trace, first + cursor),
    seek: (to) => send({ type: "seek", to: to - first }),
  };
}
