import { useMemo, useState } from "preact/hooks";
import { advance, type Playback, type PlaybackAction, pausedAt } from "../../game/playback.ts";
import { paceOf, type Speed, speedWithin } from "../../game/speed.ts";
import type { Timeline } from "../../puzzle/timeline.ts";
import { useClock } from "../../ui/useClock.ts";

const FLIGHT_MS = 600;
const STEP_MS = 380;
const FASTEST_FLOWN_PACE = 10_000n;

/** Most play a timeline of moves; a trace with no board is played by its steps. */
export interface Player<Played = Timeline> {
  readonly timeline: Played;
  readonly length: bigint;
  readonly cursor: bigint;
  readonly step: bigint | undefined;
  readonly playing: boolean;
  readonly speed: Speed;
  readonly pace: bigint;
  /** Moves pass too quickly to be followed one by one. */
  readonly racing: boolean;
  /** How long a disk may take to fly. */
  readonly motionMs: number;
  /** How many of the smallest disks change peg more than three times a second. */
  readonly blur: number;
  readonly send: (action: PlaybackAction) => void;
}

/** A cursor on a timeline, driven by the clock. Another timeline begins paused at `start`, and at the finer `startStep`. */
export function usePlayback<Played extends Pick<Timeline, "length">>(
  timeline: Played,
  wanted: Speed,
  start = 0n,
  startStep?: bigint,
): Player<Played> {
  const { length } = timeline;
  // Most frames only add to the wait for the next move, so what is drawn is kept apart from what is known.
  const known = useMemo(
    () => ({ timeline, playback: { ...pausedAt(start), step: startStep } as Playback }),
    [timeline, start, startStep],
  );
  const [drawn, setDrawn] = useState({ of: known, playback: known.playback });
  const { cursor, step, playing } = drawn.of === known ? drawn.playback : known.playback;
  const speed = speedWithin(wanted, length);
  const pace = paceOf(speed, length);

  function send(action: PlaybackAction): void {
    const before = known.playback;
    const after = advance(before, action, length);
    known.playback = after;
    if (after.cursor !== before.cursor || after.playing !== before.playing || after.step !== before.step)
      setDrawn({ of: known, playback: after });
  }

  useClock(playing, (ms) => send({ type: "tick", ms, pace }));

  const racing = playing && pace > FASTEST_FLOWN_PACE;
  return {
    timeline,
    length,
    cursor,
    step,
    playing,
    speed,
    pace,
    racing,
    send,
    motionMs: !playing ? STEP_MS : racing ? 0 : Math.min(FLIGHT_MS, 850_000 / Number(pace)),
    blur: racing ? Math.floor(Math.log2(Number(pace) / 3000)) : 0,
  };
}
