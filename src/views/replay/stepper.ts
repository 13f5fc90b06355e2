import type { Player } from "./usePlayback.ts";

type Press = (() => void) | undefined;

/** What each of the step buttons does. One that leads nowhere is absent. */
export interface Stepper {
  readonly playing: boolean;
  readonly toStart: Press;
  readonly back: Press;
  readonly playOrPause: Press;
  readonly next: Press;
  readonly toEnd: Press;
  /** With Shift, the arrow keys go to the start or the end of the running call. */
  readonly skipBack?: Press;
  readonly skip?: Press;
}

/** One press covers one of what the player counts. */
export function stepperOf({ cursor, length, playing, send }: Player<unknown>): Stepper {
  const seek = (to: bigint, leads: boolean): Press => (leads ? () => send({ type: "seek", to }) : undefined);
  const step = (by: bigint, leads: boolean): Press => (leads ? () => send({ type: "step", by }) : undefined);
  return {
    playing,
    toStart: seek(0n, cursor > 0n),
    back: step(-1n, cursor > 0n),
    playOrPause: length > 0n ? () => send({ type: playing ? "pause" : "play" }) : undefined,
    next: step(1n, cursor < length),
    toEnd: seek(length, cursor < length),
  };
}
