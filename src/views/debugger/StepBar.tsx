import "../replay/playback.css";
import "./steps.css";
import { SkipBack, SkipForward } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { numberText } from "../../i18n/amounts.ts";
import { lastPosition, nextRunOf, positionOf, shownPosition } from "../../trace/detail.ts";
import { type Detail, firstStep } from "../../trace/trace.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { PlayButton, Scrubber } from "../replay/PlaybackControls.tsx";
import { replayText } from "../replay/text.ts";
import { DetailEnd } from "./data/DetailEnd.tsx";
import { QuestionCard } from "./QuestionCard.tsx";
import { AskButton, StepAnnouncement, StrideButton, useStepKeys } from "./StepButtons.tsx";
import { traceText } from "./text.ts";
import type { Replay } from "./useReplay.ts";
import type { TraceView } from "./view.ts";

/** It shows the present line. Choosing another goes to the next time that it runs. */
function LinePicker({ view, detail }: { readonly view: TraceView; readonly detail: Detail }): JSX.Element {
  const text = useText(traceText);
  const { line } = view.now;
  const options = useMemo(
    () =>
      [...new Set(detail.moments.flatMap((moment) => moment.line || []))]
        .sort((one, other) => one - other)
        .map((one) => (
          <option key={one} value={one}>
            {text.toLine(one)}
          </option>
        )),
    [detail, text],
  );
  return (
    <select
      class="field line-picker"
      aria-label={text.runToLine}
      data-line={line}
      value=""
      onChange={({ currentTarget }) => {
        view.goTo(nextRunOf(detail, Number(currentTarget.value), view.position) ?? view.position);
        currentTarget.value = "";
      }}
    >
      <option value="">{line ? text.line(line) : text.noLine}</option>
      {options}
    </select>
  );
}

/** All the controls of a run that has lines and data. */
export function StepBar({
  replay,
  detail,
}: {
  readonly replay: Replay;
  readonly detail: Detail;
}): JSX.Element {
  const { player, view, quiz, onSpeed, stepBy } = replay;
  const { trace, position, byLine, goTo } = view;
  const [text, moves, amounts] = [useText(traceText), useText(replayText), useText(numberText)];
  const skip = useStepKeys(view);
  const start = byLine ? BigInt(detail.stops[0] ?? 0) : positionOf(trace, firstStep(trace));
  const end = byLine ? lastPosition(trace) : shownPosition(trace, trace.last);
  const playsMoves = replay.moves?.timeline === player.timeline;

  return (
    <>
      {quiz.on && <QuestionCard quiz={quiz} />}
      {!detail.hasData && <DetailEnd view={view} />}
      <div class="playback step-bar">
        <div class="row step-buttons" title={text.keys}>
          <Button
            icon={SkipBack}
            label={text.toStart}
            disabled={position <= start}
            onPress={() => goTo(start)}
          />
          <StrideButton view={view} kind="into" forwards={false}>
            {text.back}
          </StrideButton>
          {!quiz.on && <PlayButton player={player} />}
          <StrideButton view={view} kind="into" forwards>
            {text.next}
          </StrideButton>
          <Button
            icon={SkipForward}
            label={text.toEnd}
            disabled={position >= end}
            onPress={() => goTo(end)}
          />
          <StepAnnouncement view={view} />
        </div>
        <div class="row step-buttons">
          <div class="row step-by" role="radiogroup" aria-label={text.stepBy}>
            {[true, false].map((option) => (
              <label key={option} class={option === byLine ? "button on" : "button"}>
                <input
                  type="radio"
                  name="step-by"
                  checked={option === byLine}
                  onChange={() => stepBy(option)}
                  onClick={({ currentTarget, detail: clicks }) => clicks > 0 && currentTarget.blur()}
                />
                {option ? text.byLine : text.byCall}
              </label>
            ))}
          </div>
          <StrideButton view={view} kind="over" forwards label={text.step(text.strides.over)}>
            <span class="short">{text.strides.over}</span>
            <span class="long">{text.step(text.strides.over)}</span>
          </StrideButton>
          <StrideButton view={view} kind={skip} forwards label={text.skip}>
            <span class="short">{text.skipShort}</span>
            <span class="long">{text.skip}</span>
          </StrideButton>
        </div>
        <div class="row sliding">
          <LinePicker view={view} detail={detail} />
          <Scrubber
            player={player}
            onSpeed={onSpeed}
            place={(playsMoves ? moves.moveOf : text.stepOf)(player.cursor, player.length)}
            rate={playsMoves ? amounts.rate : text.rate}
            whole={text.whole}
          />
          <AskButton quiz={quiz} />
        </div>
      </div>
    </>
  );
}
