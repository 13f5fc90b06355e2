import "../../ui/progress.css";
import { ArrowRight, ChevronLeft, CircleHelp, Hand, RotateCcw, SkipForward } from "lucide";
import type { JSX } from "preact";
import { Board } from "../../board/Board.tsx";
import { levelAfter } from "../../path/progress.ts";
import { Button } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Stage } from "../../ui/layout/Stage.tsx";
import { useText } from "../../ui/preferences.ts";
import { Stars } from "../../ui/Stars.tsx";
import { Figure } from "../../views/figures/Figure.tsx";
import { hrefTo } from "../links/address.ts";
import { Sentence } from "../reading/Sentence.tsx";
import { usePinyin, Words } from "../reading/Words.tsx";
import { useSaved } from "../storage.ts";
import { COURSE } from "./course.ts";
import { levelText } from "./levels/text.ts";
import { hrefToLevel, MapLink } from "./links.tsx";
import { levelBefore } from "./map/stops.ts";
import { pathSlot } from "./saves.ts";
import type { Lesson } from "./script.ts";
import { courseText } from "./text.ts";
import { type LessonState, useLesson } from "./useLesson.ts";
import { useOnwardFocus } from "./useOnwardFocus.ts";

export function LessonView({ number }: { readonly number: number }): JSX.Element {
  const lesson = COURSE[number - 1] as Lesson;
  const text = useText(courseText);
  const { title } = useText(lesson.text);
  const state = useLesson(lesson);
  const { beat, index, length, wrong } = state;

  const { ask } = beat;
  const ended = ask.kind === "end";
  useOnwardFocus(index);

  return (
    <Stage
      class={classes("lesson", usePinyin() && "with-pinyin")}
      turn={index}
      head={
        <>
          <MapLink />
          <div class="heading">
            <div class="row muted">
              <span>{text.lessonOf(number, COURSE.length)}</span>
              <progress aria-label={text.progress} value={index} max={length - 1} />
            </div>
            <h2>
              <Words>{title}</Words>
            </h2>
          </div>
        </>
      }
      status={<Figure label={title}>{beat.figure}</Figure>}
      message={
        <Sentence
          text={
            wrong ??
            (state.showing ? beat.during : undefined) ??
            (ended && state.stars === 1 ? text.manyTries : beat.say)
          }
          options={ask.kind === "choice" && !wrong ? ask.options.map(({ label }) => label) : undefined}
          bad={wrong !== undefined}
        >
          {wrong && <Button icon={CircleHelp} label={text.askAgain} onPress={state.askAgain} />}
        </Sentence>
      }
      controls={
        <div class="row answers">
          {ended ? (
            <Button
              primary={state.stars === 1}
              icon={RotateCcw}
              label={text.again}
              onPress={state.startAgain}
            />
          ) : (
            <Button icon={ChevronLeft} label={text.previous} disabled={index === 0} onPress={state.back} />
          )}
          <Answers state={state} number={number} />
          {beat.offers && (
            <Button class="extra-part" onPress={state.openExtra}>
              {beat.offers}
            </Button>
          )}
          {beat.optional && <Button icon={SkipForward} label={text.skip} onPress={state.skipExtra} />}
        </div>
      }
    >
      {beat.scene ?? <Board {...state.board} />}
      {ended && state.stars && (
        <div class="prize" data-stars={state.stars}>
          <Stars stars={state.stars} />
        </div>
      )}
      {ended && state.stars !== 1 && <Confetti />}
    </Stage>
  );
}

function Answers({
  state: { beat, reply, stars },
  number,
}: {
  readonly state: LessonState;
  readonly number: number;
}): JSX.Element {
  const text = useText(courseText);
  const { ask } = beat;
  switch (ask.kind) {
    case "next":
      return (
        <Button primary class="answer" onPress={() => reply({ done: true })}>
          <Words>{ask.label ?? text.next}</Words>
          <Icon of={ArrowRight} />
        </Button>
      );
    case "choice":
      return (
        <>
          {ask.options.map(({ label, wrong }) => (
            <Button
              key={label}
              class={classes("answer option", label.length > 14 && "wordy")}
              onPress={() => reply({ wrong, done: !wrong })}
            >
              <Words>{label}</Words>
            </Button>
          ))}
        </>
      );
    case "end":
      return (
        <>
          {ask.onward && (
            <a class="button answer" href={hrefTo(ask.onward.route, ask.onward.params)}>
              {ask.onward.label}
            </a>
          )}
          <Onward number={number} primary={stars !== 1} />
        </>
      );
    default:
      return (
        <span class="row muted cue">
          <Icon of={Hand} />
          <Words>{ask.kind === "peg" ? text.tapPeg : text.onBoard}</Words>
        </span>
      );
  }
}

/** One who came by the path goes on along it, and one who came for the lessons to the next of those. */
function Onward({ number, primary }: { readonly number: number; readonly primary: boolean }): JSX.Element {
  const [text, levels] = [useText(courseText), useText(levelText)];
  const progress = useSaved(pathSlot);
  const before = levelBefore(COURSE[number - 1] as Lesson);
  const level = progress.stars[before.id] ? levelAfter(progress, before) : undefined;
  const [href, label] = level
    ? [hrefToLevel(level), levels.next]
    : number < COURSE.length
      ? [hrefTo("learn", { lesson: String(number + 1) }), text.nextLesson]
      : [hrefTo("learn"), text.map];
  return (
    <a class={classes("button answer", primary && "primary")} href={href}>
      {label}
    </a>
  );
}
