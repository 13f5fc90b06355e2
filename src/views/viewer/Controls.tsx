import "../replay/playback.css";
import "./controls.css";
import { MessageCircleQuestionMark } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { numberText } from "../../i18n/amounts.ts";
import { outlineOf } from "../../puzzle/outline.ts";
import { callName } from "../../trace/names.ts";
import { runningCall } from "../../trace/trace.ts";
import { useAfterPaint } from "../../ui/AfterPaint.tsx";
import { Button } from "../../ui/Button.tsx";
import { Announcement } from "../../ui/Message.tsx";
import { usePreferences, useText } from "../../ui/preferences.ts";
import { DetailEnd } from "../debugger/data/DetailEnd.tsx";
import { doing } from "../debugger/doing.ts";
import { QuestionCard } from "../debugger/QuestionCard.tsx";
import { traceText } from "../debugger/text.ts";
import type { OpenOutline } from "../outline/useOutline.ts";
import { MoveAnnouncement } from "../replay/PlaybackControls.tsx";
import { Scrubber } from "../replay/Scrubber.tsx";
import { StepControls } from "../replay/StepControls.tsx";
import type { Stepper } from "../replay/stepper.ts";
import { replayText } from "../replay/text.ts";
import { LinePicker } from "./LinePicker.tsx";
import { replayStepper, skipping, striding } from "./strides.ts";
import { viewerText } from "./text.ts";
import type { Replay } from "./useReplay.ts";

interface Props {
  readonly replay: Replay;
  /** While it steps by bundle. */
  readonly outline?: OpenOutline;
}

function Grains({ replay: { grains, grain, stepBy, awaitsLines } }: Props): JSX.Element {
  const text = useText(viewerText);
  return (
    <div class="row step-by" role="radiogroup" aria-label={text.stepBy}>
      {(awaitsLines ? (["line", "call"] as const) : grains).map((option) => (
        <label
          key={option}
          class={option === grain ? "button on" : "button"}
          aria-disabled={!grains.includes(option) || undefined}
        >
          <input
            type="radio"
            name="step-by"
            checked={option === grain}
            disabled={!grains.includes(option)}
            onChange={() => stepBy(option)}
            // The arrow keys are then the step buttons' again.
            onClick={({ currentTarget, detail: clicks }) => clicks > 0 && currentTarget.blur()}
          />
          {text.grains[option]}
        </label>
      ))}
    </div>
  );
}

function StrideButton({
  name,
  press,
}: {
  readonly name: "over" | "skip";
  readonly press: Stepper["next"];
}): JSX.Element {
  const { short, long } = useText(viewerText)[name];
  return (
    <Button eager label={long} disabled={!press} onPress={() => press?.()}>
      <span class="short">{short}</span>
      <span class="long">{long}</span>
    </Button>
  );
}

function OpenAll({
  outline: { puzzle, parts, open, setOpen },
}: {
  readonly outline: OpenOutline;
}): JSX.Element {
  const text = useText(viewerText);
  const canOpen = parts.some(({ opens, label }) => opens && !open.includes(label));
  const all = (): string[] =>
    outlineOf(puzzle, () => true).flatMap(({ opens, label }) => (opens ? label : []));
  return (
    <Button disabled={!parts.some(({ opens }) => opens)} onPress={() => setOpen(canOpen ? all() : [])}>
      {canOpen || open.length === 0 ? text.openAll : text.foldAll}
    </Button>
  );
}

function StepAnnouncement({ replay: { view, moves, grain } }: Props): JSX.Element {
  const { lang } = usePreferences();
  const { now, playing } = view;
  const call = runningCall(now);
  if (moves && (grain === "move" || now.event === "effect" || playing))
    return <MoveAnnouncement player={moves} />;
  return (
    <Announcement
      text={call && !playing ? `${callName(call)} ${doing(view, now.stack.length - 1, lang)}` : ""}
    />
  );
}

/** What one press covers, a debugger's longer steps, and the slider. */
function FinerControls({ replay, outline }: Props): JSX.Element {
  const { player, view, quiz, grains, onSpeed } = replay;
  const { lang } = usePreferences();
  const [text, { name: ask }] = [viewerText[lang], traceText[lang].quiz];
  const { detail } = view.trace;
  const hasCalls = grains.includes("call") && !outline;
  const hasStrides = hasCalls && replay.grain !== "move";
  const playsMoves = replay.moves?.timeline === player.timeline;

  return (
    <>
      {!quiz.on && (hasCalls || grains.length > 1) && (
        <div class="row strides">
          {(grains.length > 1 || replay.awaitsLines) && <Grains replay={replay} />}
          {hasStrides && <StrideButton name="over" press={striding(view, "over", true)} />}
          {hasStrides && <StrideButton name="skip" press={skipping(view, true)} />}
          {outline && <OpenAll outline={outline} />}
        </div>
      )}
      {/* The other buttons keep their places. */}
      {outline && <div class="sliding" />}
      {!outline && (
        <div class="row sliding">
          {(detail || replay.awaitsLines) && <LinePicker view={view} detail={detail} />}
          <Scrubber
            player={player}
            onSpeed={onSpeed}
            place={(playsMoves ? replayText[lang].moveOf : text.stepOf)(player.cursor, player.length)}
            rate={playsMoves ? numberText[lang].rate : text.rate}
          />
          {hasCalls && (
            <Button
              class="ask"
              icon={MessageCircleQuestionMark}
              label={ask}
              pressed={quiz.on}
              onPress={quiz.toggle}
            >
              <span class="short">{text.ask}</span>
              <span class="long">{ask}</span>
            </Button>
          )}
        </div>
      )}
      {!outline && <StepAnnouncement replay={replay} />}
    </>
  );
}

export function Controls({ replay, outline }: Props): JSX.Element {
  const { view, quiz, grain } = replay;
  const { detail } = view.trace;
  // The frame that answers a step is spent on the picture, and the slider follows in the next.
  const painted = useAfterPaint(replay, !view.playing && !outline);
  const isAlike = painted.view.trace === view.trace && painted.grain === grain && painted.quiz.on === quiz.on;
  const shown = isAlike ? painted : replay;
  const finer = useMemo(() => <FinerControls replay={shown} outline={outline} />, [shown, outline]);
  return (
    <div class="playback step-bar">
      {quiz.on && <QuestionCard quiz={quiz} />}
      {detail && !detail.hasData && <DetailEnd view={view} />}
      <StepControls stepper={outline?.stepper ?? replayStepper(replay)} />
      {finer}
    </div>
  );
}
