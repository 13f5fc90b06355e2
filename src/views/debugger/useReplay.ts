import { useMemo } from "preact/hooks";
import type { Speed } from "../../game/speed.ts";
import type { Timeline } from "../../puzzle/timeline.ts";
import { firstStep, snapshotAt, stepOfEffect, type Trace } from "../../trace/trace.ts";
import { type Player, usePlayback } from "../replay/usePlayback.ts";
import { type Quiz, useQuiz } from "./useQuiz.ts";
import type { TraceView } from "./view.ts";

interface Options {
  readonly trace: Trace;
  /** The moves of the trace's effects. With them the player counts moves, and otherwise the trace's steps. */
  readonly timeline?: Timeline;
  /** The move to open at. By default, the last. */
  readonly start?: bigint;
  /** The step that is shown after the last move, or at first where there are no moves. */
  readonly opensAt?: bigint;
  readonly speed: Speed;
  readonly onSpeed: (speed: Speed) => void;
  readonly words?: TraceView["words"];
}

export interface Replay {
  readonly player: Player<unknown>;
  /** The same player, where it counts moves. */
  readonly moves: Player | undefined;
  readonly view: TraceView;
  readonly quiz: Quiz;
  readonly onSpeed: (speed: Speed) => void;
}

/** The one wiring from a trace to the controls and the views of the debugger. */
export function useReplay({ trace, timeline, start, opensAt, speed, onSpeed, words }: Options): Replay {
  const first = firstStep(trace);
  const steps = useMemo(() => ({ length: trace.last - first }), [trace]);
  const opening = timeline ? (start ?? timeline.length) : (opensAt ?? first) - first;
  const player = usePlayback(timeline ?? steps, speed, opening);
  const { cursor, length, playing, racing, send } = player;

  // Calls and returns lie between the moves, so a step is a finer cursor than a move.
  const step = timeline
    ? (player.step ?? (cursor === length ? opensAt : undefined) ?? stepOfEffect(trace, cursor))
    : first + cursor;
  const seek = (to: bigint): void =>
    send(
      timeline
        ? { type: "seek", to: snapshotAt(trace, to).effects, step: to }
        : { type: "seek", to: to - first },
    );
  const view = { trace, now: snapshotAt(trace, step), seek, playing, racing, words };
  const quiz = useQuiz(view);
  return {
    player,
    moves: timeline && { ...player, timeline },
    view: { ...view, asking: quiz.on },
    quiz,
    onSpeed,
  };
}
