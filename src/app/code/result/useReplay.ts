import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { WATCH_DISKS } from "../../../game/sizes.ts";
import type { Speed } from "../../../game/speed.ts";
import { passes } from "../../../judge/report.ts";
import { type Attempt, isAttempt, judged, type Outcome } from "../../../marking/attempt.ts";
import { firstStep, NO_TRACE } from "../../../trace/trace.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { ownMoves } from "../../../views/debugger/hanoi-function/words.ts";
import { type Quiz, useQuiz } from "../../../views/debugger/useQuiz.ts";
import { type TraceView, viewByMoves, viewBySteps } from "../../../views/debugger/view.ts";
import { type Player, usePlayback } from "../../../views/replay/usePlayback.ts";

/** An outcome at a cursor. With moves on a board the player counts those, and otherwise the trace's steps. */
export interface Replay {
  readonly player: Player<unknown>;
  /** The same player, where it counts moves. */
  readonly moves: Player | undefined;
  /** What the board shows. */
  readonly attempt: Attempt | undefined;
  readonly view: TraceView;
  readonly quiz: Quiz;
  readonly setSpeed: (speed: Speed) => void;
}

export const isTooTall = ({ timeline }: Attempt): boolean => timeline.positionAt(0n).length > WATCH_DISKS.max;

function onBoard(outcome: Outcome | undefined): Attempt | undefined {
  if (!outcome || !isAttempt(outcome) || isTooTall(outcome)) return undefined;
  const hasTower = outcome.trace ? outcome.verdict !== "ran" : judged(outcome) !== undefined;
  return hasTower || outcome.timeline.length > 0n ? outcome : undefined;
}

/** A run opens at its fault or its end. With `playsPass`, moves that pass are played from their start. */
export function useReplay(outcome: Outcome | undefined, playsPass: boolean): Replay {
  const { lang } = usePreferences();
  const attempt = onBoard(outcome);
  const timeline = attempt?.timeline.length || !attempt?.trace ? attempt?.timeline : undefined;
  const trace = outcome?.trace ?? NO_TRACE;
  const opensAt = outcome?.trace?.opensAt ?? trace.last;
  const steps = useMemo(() => ({ length: trace.last - firstStep(trace) }), [trace]);
  const played = timeline ?? steps;
  const plays = playsPass && attempt !== undefined && passes(attempt);

  const [chosen, setSpeed] = useState<Speed | undefined>(undefined);
  const usual = timeline ? (played.length > 31n ? "whole" : 2) : 1;
  const player = usePlayback(
    played,
    chosen ?? usual,
    plays ? 0n : timeline ? played.length : opensAt - firstStep(trace),
  );
  useLayoutEffect(() => {
    if (plays) player.send({ type: "play" });
  }, [played]);

  const moves = timeline && { ...player, timeline };
  const seen = moves ? viewByMoves(trace, moves, opensAt) : viewBySteps(trace, player);
  const quiz = useQuiz(seen);
  const words = attempt && ownMoves(attempt.timeline, lang);
  return { player, moves, attempt, view: { ...seen, asking: quiz.on, words }, quiz, setSpeed };
}
