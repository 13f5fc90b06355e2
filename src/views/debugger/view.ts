import type { Frame, Snapshot, Trace } from "../../trace/trace.ts";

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
  readonly words?: (frame: Frame, now: Snapshot) => string | undefined;
}
