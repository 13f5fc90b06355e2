import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { WATCH_DISKS } from "../../../game/sizes.ts";
import type { Speed } from "../../../game/speed.ts";
import { passes } from "../../../judge/report.ts";
import { type Attempt, isAttempt, judged, type Outcome } from "../../../marking/attempt.ts";
import { firstStep, NO_TRACE } from "../../../trace/trace.ts";
import { type Quiz, useQuiz } from "../../../views/debugger/useQuiz.ts";
import { type TraceView, viewByMoves, viewBySteps } from "../../../views/debugger/view.ts";
import { type Player, usePlayback } from "../../../views/replay/usePlayback.ts";

/** An outcome at a cursor. With moves on a board the player counts those, and otherwise the trace's steps. */
export interface Replay {
  readonly player: Player<unknown>;
  readonly board: { readonly attempt: Attempt; readonly player: Player } | undefined;
  readonly view: TraceView;
  readonly quiz: Quiz;
  readonly setSpeed: (speed: Speed) => void;
}

export const isTooTall = ({ timeline }: Attempt): boolean => timeline.positionAt(0n).length > WATCH_DISKS.max;

function withMoves(outcome: Outcome | undefined): Attempt | undefined {
  if (!outcome || !isAttempt(outcome) || isTooTall(outcome)) return undefined;
  return judged(outcome) || outcome.timeline.length > 0n ? outcome : undefined;
}

/** A run opens at its fault or its end. With `playsPass`, moves that pass are played from their start. */
export function useReplay(outcome: Outcome | undefined, playsPass: boolean): Replay {
  const attempt = withMoves(outcome);
  const trace = outcome?.trace ?? NO_TRACE;
  const opensAt = outcome?.trace?.opensAt ?? trace.last;
  const steps = useMemo(() => ({ length: trace.last - firstStep(trace) }), [trace]);
  const played = attempt?.timeline ?? steps;
  const plays = playsPass && attempt !== undefined && passes(attempt);

  const [chosen, setSpeed] = useState<Speed | undefined>(undefined);
  const usual = attempt ? (played.length > 31n ? "whole" : 2) : 1;
  const player = usePlayback(
    played,
    chosen ?? usual,
    plays ? 0n : attempt ? played.length : opensAt - firstStep(trace),
  );
  useLayoutEffect(() => {
    if (plays) player.send({ type: "play" });
  }, [played]);

  const board = attempt && { attempt, player: { ...player, timeline: attempt.timeline } };
  const seen = board ? viewByMoves(trace, board.player, opensAt) : viewBySteps(trace, player);
  const quiz = useQuiz(seen);
  return { player, board, view: { ...seen, asking: quiz.on }, quiz, setSpeed };
}
