import { useLayoutEffect } from "preact/hooks";
import type { Position } from "../../puzzle/position.ts";
import type { Timeline } from "../../puzzle/timeline.ts";
import { type Player, usePlayback } from "./usePlayback.ts";

export interface Demo extends Pick<Player, "cursor" | "motionMs" | "blur"> {
  readonly showing: boolean;
  readonly position: Position;
  readonly skip: () => void;
}

/** Plays moves out once, as soon as they are given, by default the faster the more there are. */
export function useDemo(timeline: Timeline, speed?: number): Demo {
  const { length } = timeline;
  const { cursor, motionMs, blur, send } = usePlayback(
    timeline,
    speed ?? (length <= 7n ? 2 : length <= 15n ? 5 : length <= 100n ? 10 : "whole"),
  );
  useLayoutEffect(() => send({ type: "play" }), [timeline]);
  return {
    cursor,
    motionMs,
    blur,
    showing: cursor < length,
    position: timeline.positionAt(cursor),
    skip: () => send({ type: "seek", to: length }),
  };
}
