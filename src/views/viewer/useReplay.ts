import { useMemo, useState } from "preact/hooks";
import type { Speed } from "../../game/speed.ts";
import type { Timeline } from "../../puzzle/timeline.ts";
import { lastPosition, positionOf, shownPosition, snapshotOf, stopAt } from "../../trace/detail.ts";
import { firstStep, NO_TRACE, stepOfEffect, type Trace } from "../../trace/trace.ts";
import { sceneAt } from "../debugger/data/scene.ts";
import { type Quiz, useQuiz } from "../debugger/useQuiz.ts";
import type { TraceView } from "../debugger/view.ts";
import { type Player, usePlayback } from "../replay/usePlayback.ts";

/** What one press of Back or Next covers. */
export type Grain = "line" | "call" | "move" | "bundle";

interface Options {
  readonly trace: Trace;
  /** The moves of the trace's effects. With them the player counts moves, and otherwise the trace's steps. */
  readonly timeline?: Timeline;
  /** The move to open at. By default, the last. */
  readonly start?: bigint;
  /** The step that is shown after the last move, or at first where there are no moves. */
  readonly opensAt?: bigint;
  /** The position to open at, as a link gives it. */
  readonly position?: bigint;
  /** Those on offer, and the one to open with. By default they follow from what the run has. */
  readonly grains?: readonly Grain[];
  readonly grain?: Grain;
  /** The trace's lines are still to come. Their controls are there already, so that nothing moves then. */
  readonly awaitsLines?: boolean;
  readonly speed: Speed;
  readonly onSpeed: (speed: Speed) => void;
  readonly words?: TraceView["words"];
}

export interface Replay {
  readonly player: Player<unknown>;
  /** The moves so far, where the trace has them. */
  readonly moves: Player | undefined;
  readonly view: TraceView;
  readonly quiz: Quiz;
  readonly onSpeed: (speed: Speed) => void;
  readonly grains: readonly Grain[];
  readonly grain: Grain;
  readonly awaitsLines?: boolean;
  readonly stepBy: (grain: Grain) => void;
}

/** What the player counts: lines, moves or steps. A position may lie between two of them. */
interface Track {
  readonly played: { readonly length: bigint };
  positionAt(cursor: bigint): bigint;
  cursorAt(position: bigint): bigint;
}

function trackOf({ trace, timeline, opensAt }: Options, byLine: boolean): Track {
  const { detail } = trace;
  if (byLine && detail)
    return {
      played: { length: BigInt(Math.max(0, detail.stops.length - 1)) },
      positionAt: (cursor) => BigInt(detail.stops[Number(cursor)] ?? 0),
      cursorAt: (position) => BigInt(Math.max(0, stopAt(detail, position))),
    };
  if (timeline)
    return {
      played: timeline,
      positionAt: (cursor) =>
        shownPosition(
          trace,
          (cursor === timeline.length ? opensAt : undefined) ?? stepOfEffect(trace, cursor),
        ),
      cursorAt: (position) => snapshotOf(trace, position).effects,
    };
  const first = firstStep(trace);
  return {
    played: { length: trace.last - first },
    positionAt: (cursor) => shownPosition(trace, first + cursor),
    cursorAt(position) {
      const { step } = snapshotOf(trace, position);
      return step > first ? step - first : 0n;
    },
  };
}

function grainsOf({ trace, timeline }: Options): Grain[] {
  if (trace === NO_TRACE) return ["move"];
  return trace.detail ? ["line", "call"] : timeline ? ["call", "move"] : ["call"];
}

/** The one wiring from a trace to the controls and the panes of the viewer. */
export function useReplay(options: Options): Replay {
  const { trace, timeline, start, opensAt, speed, onSpeed, words } = options;
  const last = lastPosition(trace);
  const linked = options.position !== undefined && options.position > last ? last : options.position;
  // The way of stepping outlasts the run. The position at which it was chosen does not.
  const [chosen, choose] = useState<{ grain: Grain; trace: Trace; position: bigint } | undefined>(undefined);
  const isAtLine = linked !== undefined && trace.detail?.moments[Number(linked)]?.line !== undefined;
  const grains = options.grains ?? grainsOf(options);
  const wishes = [chosen?.trace === trace && chosen.grain, options.grain, chosen?.grain, isAtLine && "line"];
  const grain = ([...wishes, "call"].find((one) => grains.includes(one as Grain)) ?? "move") as Grain;
  const byLine = grain === "line";
  const track = useMemo(() => trackOf(options, byLine), [trace, timeline, opensAt, byLine]);

  const usual = timeline && !byLine ? undefined : shownPosition(trace, opensAt ?? firstStep(trace));
  const opening = chosen?.trace === trace ? chosen.position : (linked ?? usual);
  const cursor = opening === undefined ? (start ?? track.played.length) : track.cursorAt(opening);
  const player = usePlayback(track.played, speed, cursor, opening);
  const { playing, racing, send } = player;

  const position = player.step ?? track.positionAt(player.cursor);
  const goTo = (to: bigint): void => send({ type: "seek", to: track.cursorAt(to), step: to });
  const now = snapshotOf(trace, position);
  const scene = useMemo(() => sceneAt(trace, position, byLine), [trace, position, byLine]);
  const seek = (step: bigint): void => goTo(positionOf(trace, step));
  const view = { trace, now, position, scene, byLine, goTo, seek, playing, racing, words };
  const quiz = useQuiz(view);
  const made = now.effects < (timeline?.length ?? 0n) ? now.effects : timeline?.length;
  return {
    player,
    moves: timeline && {
      ...player,
      timeline,
      length: timeline.length,
      cursor: byLine ? (made as bigint) : player.cursor,
    },
    view: { ...view, asking: quiz.on },
    quiz,
    onSpeed,
    grains,
    grain,
    awaitsLines: options.awaitsLines,
    stepBy: (other) => choose({ grain: other, trace, position }),
  };
}
