import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Speed } from "../../../game/speed.ts";
import { type Marked, toneOf } from "../../../tasks/marked.ts";
import { shownPosition } from "../../../trace/detail.ts";
import { NO_TRACE } from "../../../trace/trace.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { type Replay, useReplay } from "../../../views/viewer/useReplay.ts";
import { viewOf } from "../pictures/views.ts";

/** What stays the same when a run's lines arrive after its calls. */
export const runOf = (marked: Marked | undefined): unknown => marked?.traced?.run.events ?? marked;

/** A run opens at `position`, or else at its fault or its end. With `playsPass`, one with no fault is played from its start. */
export function useMarkedReplay(
  marked: Marked | undefined,
  playsPass: boolean,
  position?: bigint,
  awaitsLines?: boolean,
): Replay {
  const { lang, reduceMotion } = usePreferences();
  const picture = marked?.picture && viewOf(marked.picture, lang);
  const shown = picture?.whyNot ? undefined : picture;
  const timeline = shown?.timeline?.length || !marked?.trace ? shown?.timeline : undefined;
  const isSound = marked !== undefined && (marked.verdict === "ran" || toneOf(marked.verdict) === "good");
  const plays = playsPass && isSound && !picture?.whyNot && (shown?.timeline !== undefined || !reduceMotion);
  const [chosen, onSpeed] = useState<Speed | undefined>(undefined);
  // The lines may come after the calls, and the cursor then stays at its step.
  const before = useRef<{ marked: Marked | undefined; replay: Replay } | undefined>(undefined);
  const carried = useMemo(() => {
    const view = before.current?.replay.view;
    return view && marked?.trace && runOf(before.current?.marked) === runOf(marked)
      ? { position: shownPosition(marked.trace, view.now.step), plays: view.playing }
      : undefined;
  }, [marked?.trace]);
  const replay = useReplay({
    trace: marked?.trace ?? NO_TRACE,
    timeline,
    start: plays ? 0n : undefined,
    opensAt: marked?.trace?.opensAt,
    position: carried?.position ?? position,
    speed: chosen ?? (timeline ? (timeline.length > 31n ? "whole" : 2) : shown?.isLarge ? "whole" : 1),
    onSpeed,
    awaitsLines,
    words: shown?.words,
  });
  useLayoutEffect(() => {
    if (plays) replay.player.send({ type: "play" });
  }, [runOf(marked)]);
  useLayoutEffect(() => {
    if (carried?.plays) replay.player.send({ type: "play" });
  }, [carried]);
  before.current = { marked, replay };
  return replay;
}
