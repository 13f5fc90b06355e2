import { verdictText } from "../../../i18n/report.ts";
import "./result.css";
import type { JSX } from "preact";
import { Board } from "../../../board/Board.tsx";
import { WATCH_DISKS } from "../../../game/sizes.ts";
import { isAttempt, judged } from "../../../marking/attempt.ts";
import { tower } from "../../../puzzle/position.ts";
import { lastPeg, type Rules } from "../../../puzzle/rule-sets.ts";
import { Calm } from "../../../ui/Calm.tsx";
import { classes } from "../../../ui/classes.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { useMedia, WIDE } from "../../../ui/useMedia.ts";
import { RunningCall } from "../../../views/debugger/CallStack.tsx";
import { CallTree } from "../../../views/debugger/CallTree.tsx";
import { SaveButton } from "../../export/SaveButton.tsx";
import type { Subject } from "../../export/subject.ts";
import type { Done } from "../useAttempt.ts";
import { Controls } from "./Controls.tsx";
import { boardAt, boardOf, ReplayBoard } from "./ReplayBoard.tsx";
import { resultText } from "./text.ts";
import { isTooTall, type Replay } from "./useReplay.ts";
import { wordFacts } from "./wording.ts";

interface Props {
  readonly replay: Replay;
  readonly done: Done | undefined;
  /** The tower to show while there is no run. */
  readonly disks: number | undefined;
  readonly rules: Rules | undefined;
}

/** The board or the call tree or both, with the buttons that play them. */
export function Picture({ replay, done, disks, rules }: Props): JSX.Element | null {
  const { lang } = usePreferences();
  const isWide = useMedia(WIDE);
  const { attempt: board, moves, view } = replay;
  const outcome = done?.outcome;
  if (outcome && isAttempt(outcome) && isTooTall(outcome))
    return <p class="muted">{resultText[lang].tooTall(WATCH_DISKS.max)}</p>;
  if (!outcome || !(board || outcome.trace))
    return disks === undefined ? null : (
      <div class="arena idle">
        <Board position={tower(disks, "A")} rules={rules} goal={lastPeg(rules)} />
      </div>
    );

  const hasTree = outcome.trace !== undefined && (!board || outcome.trace.facts.calls > 0);
  // Where nothing is judged, the verdict itself gives the facts.
  const caption = outcome.verdict === "ran" && !isAttempt(outcome) ? undefined : wordFacts(outcome, lang);

  function subject(): Subject {
    replay.player.send({ type: "pause" });
    const report = board && judged(board);
    const shown = board && {
      fault: report?.illegal && {
        board: boardAt(board, board.timeline.length, true),
        says: verdictText[lang].summary(report),
      },
      timeline: board.timeline,
      cursor: moves?.cursor ?? 0n,
      board: boardOf({ attempt: board, player: moves, view }),
    };
    return { trace: outcome?.trace, step: view.now.step, moves: shown };
  }

  const save = (
    <div class="save-picture">
      <SaveButton subject={subject} />
    </div>
  );

  return (
    <div class={classes("replay", board && hasTree && "two-pictures")}>
      {board && (
        <ReplayBoard attempt={board} player={moves} view={view}>
          {save}
        </ReplayBoard>
      )}

      <Calm racing={view.racing} holdMs={450}>
        {hasTree && (
          <CallTree view={view} caption={caption}>
            {!board && save}
          </CallTree>
        )}
        {outcome.trace && !isWide && (
          <RunningCall view={view} source={done?.lines?.[(view.now.line ?? 0) - 1]?.trim() ?? ""} />
        )}
      </Calm>
      <Calm racing={view.racing} holdMs={100}>
        <Controls replay={replay} hasSteps={outcome.trace !== undefined} />
      </Calm>
    </div>
  );
}
