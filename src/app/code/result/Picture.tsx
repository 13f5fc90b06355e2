import "./result.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { wordFacts } from "../../../tasks/marked.ts";
import type { Picture as Shown } from "../../../tasks/picture.ts";
import { classes } from "../../../ui/classes.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { Throttled } from "../../../ui/Throttled.tsx";
import { useMedia, WIDE } from "../../../ui/useMedia.ts";
import { RunningCall } from "../../../views/debugger/CallStack.tsx";
import { CallTree } from "../../../views/debugger/CallTree.tsx";
import { Panes } from "../../../views/debugger/Panes.tsx";
import { ReplayControls, StepRow } from "../../../views/debugger/ReplayControls.tsx";
import { SourceLines } from "../../../views/debugger/SourceLines.tsx";
import type { Replay } from "../../../views/debugger/useReplay.ts";
import { SaveButton } from "../../export/SaveButton.tsx";
import type { Subject } from "../../export/subject.ts";
import { viewOf } from "../pictures/views.ts";
import type { Done } from "../useMarking.ts";

interface Props {
  readonly replay: Replay;
  readonly done: Done | undefined;
  /** What to show while there is no run. */
  readonly idle: Shown | undefined;
}

/** The task's picture or the call tree or both, with the buttons that play them. */
export function Picture({ replay, done, idle }: Props): JSX.Element | null {
  const { lang } = usePreferences();
  const isWide = useMedia(WIDE);
  const { view } = replay;
  const newest = useRef(replay);
  newest.current = replay;
  const outcome = done?.outcome;
  const picture = outcome?.picture && viewOf(outcome.picture, lang);
  if (picture?.whyNot) return <p class="muted">{picture.whyNot}</p>;
  if (!outcome || !(picture || outcome.trace)) return idle ? viewOf(idle, lang).still() : null;

  const { trace } = outcome;
  const hasTree = trace !== undefined && (!picture || trace.facts.calls > 0);
  const faultAt = trace?.opensAt ?? 0n;

  function subject(): Subject {
    const { player, view: shown } = newest.current;
    player.send({ type: "pause" });
    const code = done?.lines && { lines: done.lines, line: shown.now.line };
    return {
      trace,
      step: shown.now.step,
      scene: shown.scene,
      code,
      ...picture?.saved(newest.current, faultAt),
    };
  }

  const save = (
    <div class="save-picture">
      <SaveButton subject={subject} />
    </div>
  );

  const tree = hasTree && (
    <CallTree
      view={view}
      caption={outcome.countsCalls ? undefined : wordFacts(outcome, lang)}
      isUnderDrawing={picture?.isLarge}
    >
      {!picture && save}
    </CallTree>
  );
  const controls = (
    <Throttled racing={view.racing} holdMs={100}>
      <div class="replay-controls">
        <ReplayControls replay={replay} />
        {trace && !trace.detail && replay.moves && <StepRow replay={replay} />}
      </div>
    </Throttled>
  );

  const runningCall = trace && !isWide && (
    <RunningCall view={view} source={done?.lines?.[(view.now.line ?? 0) - 1]?.trim() ?? ""} />
  );

  if (trace?.detail?.hasData || picture?.isLarge)
    return (
      <div class={classes("replay with-data", picture?.isLarge && "with-drawing")}>
        {!isWide && !picture?.isLarge && done?.lines && <SourceLines lines={done.lines} view={view} />}
        <Panes
          view={view}
          picture={picture?.at(replay, faultAt, save)}
          isPictureLarge={picture?.isLarge}
          tree={tree}
        />
        <Throttled racing={view.racing} holdMs={450}>
          {picture?.isLarge && runningCall}
        </Throttled>
        {controls}
      </div>
    );

  return (
    <div class={classes("replay", picture && hasTree && "two-pictures")}>
      {picture?.at(replay, faultAt, save)}
      <Throttled racing={view.racing} holdMs={450}>
        {tree}
        {runningCall}
      </Throttled>
      {controls}
    </div>
  );
}
