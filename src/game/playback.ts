export interface Playback {
  /** The number of moves made. */
  readonly cursor: bigint;
  readonly playing: boolean;
  /** Progress towards the next move, in millionths. */
  readonly carry: bigint;
  /** A position of the trace between this move and the next, where the user has stepped to one. */
  readonly step?: bigint;
}

export type PlaybackAction =
  | { readonly type: "play" | "pause" }
  | { readonly type: "seek"; readonly to: bigint; readonly step?: bigint }
  | { readonly type: "step"; readonly by: bigint }
  | { readonly type: "tick"; readonly ms: number; readonly pace: bigint };

const WHOLE_MOVE = 1_000_000n;

export const pausedAt = (cursor: bigint): Playback => ({ cursor, playing: false, carry: 0n });

export function advance(state: Playback, action: PlaybackAction, length: bigint): Playback {
  const within = (cursor: bigint): bigint => (cursor < 0n ? 0n : cursor > length ? length : cursor);
  switch (action.type) {
    case "play":
      if (state.playing || length === 0n) return state;
      // The first move follows at once, so that a slow speed does not look like a dead button.
      return { cursor: state.cursor >= length ? 0n : state.cursor, playing: true, carry: WHOLE_MOVE - 1n };
    case "pause":
      return state.playing ? pausedAt(state.cursor) : state;
    case "seek":
      return { ...pausedAt(within(action.to)), step: action.step };
    case "step":
      return pausedAt(within(state.cursor + action.by));
    case "tick": {
      if (!state.playing) return state;
      const progress = state.carry + BigInt(action.ms) * action.pace;
      const cursor = within(state.cursor + progress / WHOLE_MOVE);
      return { cursor, playing: cursor < length, carry: progress % WHOLE_MOVE };
    }
  }
}
