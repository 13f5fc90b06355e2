import { nextRunOf } from "../../trace/detail.ts";
import type { Frame, Snapshot, Trace } from "../../trace/trace.ts";
import type { Scene } from "./data/scene.ts";

/** A run, seen at a player's cursor. Every part of the debugger draws one. */
export interface TraceView {
  readonly trace: Trace;
  readonly now: Snapshot;
  /** Finer than the step, where the run has lines. */
  readonly position: bigint;
  /** The data at that position, if it was recorded. */
  readonly scene: Scene | undefined;
  /** One press covers a line, and not a call. */
  readonly byLine: boolean;
  readonly goTo: (position: bigint) => void;
  readonly seek: (step: bigint) => void;
  readonly playing: boolean;
  /** Steps race by, too quickly to be followed. */
  readonly racing: boolean;
  /** What comes next is being asked, and must not show. */
  readonly asking?: boolean;
  /** What a frame is doing, where the picture beside the trace has its own words for that. */
  readonly words?: (frame: Frame, now: Snapshot) => string | undefined;
}

/** Goes to the next time that a line is about to run, if it ever does. */
export function goToLine({ trace: { detail }, position, goTo }: TraceView, line: number): void {
  const next = detail && nextRunOf(detail, line, position);
  if (next !== undefined) goTo(next);
}
