import "./result.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { wordFacts } from "../../../tasks/marked.ts";
import type { Picture as Shown } from "../../../tasks/picture.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { CallTree } from "../../../views/debugger/CallTree.tsx";
import type { Replay } from "../../../views/viewer/useReplay.ts";
import { Viewer } from "../../../views/viewer/Viewer.tsx";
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

/** The run in the viewer, or the task's picture before there is one. */
export function Picture({ replay, done, idle }: Props): JSX.Element | null {
  const { lang } = usePreferences();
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

  return (
    <Viewer
      replay={replay}
      picture={picture?.at(replay, faultAt, save)}
      isPictureLarge={picture?.isLarge}
      lines={done?.lines}
      tree={
        hasTree && (
          <CallTree
            view={view}
            caption={outcome.countsCalls ? undefined : wordFacts(outcome, lang)}
            isUnderDrawing={picture?.isLarge}
          >
            {!picture && save}
          </CallTree>
        )
      }
    />
  );
}
