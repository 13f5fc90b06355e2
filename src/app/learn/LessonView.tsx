import { ArrowRight, ChevronLeft, CircleHelp, Hand, LayoutList, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { Button } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { classes } from "../../ui/classes.ts";
import { Stage } from "../../ui/layout/Stage.tsx";
import { Message } from "../../ui/Message.tsx";
import { useText } from "../../ui/preferences.ts";
import { useListener } from "../../ui/useListener.ts";
import { Figure } from "../../views/figures/Figure.tsx";
import { hrefTo } from "../links/address.ts";
import { COURSE } from "./course.ts";
import type { Lesson } from "./script.ts";
import { courseText } from "./text.ts";
import { type LessonState, useLesson } from "./useLesson.ts";

export function LessonView({ number }: { readonly number: number }): JSX.Element {
  const lesson = COURSE[number - 1] as Lesson;
  const text = useText(courseText);
  const { title } = useText(lesson.text);
  const state = useLesson(lesson);
  const { beat, index, length, wrong } = state;

  // When the pressed button leaves with its sentence, the keyboard goes on at the next thing to do.
  const controls = useRef<HTMLDivElement>(null);
  const byKeyboard = useRef(false);
  useListener(window, "keydown", () => {
    byKeyboard.current = true;
  });
  useListener(window, "pointerdown", () => {
    byKeyboard.current = false;
  });
  useLayoutEffect(() => {
    if (!byKeyboard.current) return;
    const answer = controls.current?.querySelector<HTMLElement>(".answer");
    const focused = document.activeElement;
    if (focused === document.body || (answer && focused?.matches("[data-peg]"))) {
      (answer ?? document.querySelector<HTMLElement>("[data-peg]"))?.focus({ preventScroll: true });
    }
  }, [index]);

  return (
    <Stage
      class="lesson"
      turn={index}
      head={
        <>
          <ContentsLink />
          <div class="heading">
            <div class="row muted">
              <span>{text.lessonOf(number, COURSE.length)}</span>
              <progress aria-label={text.progress} value={index} max={length - 1} />
            </div>
            <h2>{title}</h2>
          </div>
        </>
      }
      status={<Figure label={title}>{beat.figure}</Figure>}
      message={
        <Message
          text={wrong ?? (state.showing ? beat.during : undefined) ?? beat.say}
          bad={wrong !== undefined}
        >
          {wrong && <Button icon={CircleHelp} label={text.askAgain} onPress={state.askAgain} />}
        </Message>
      }
      controls={
        <div ref={controls} class="row answers">
          {beat.ask.kind === "end" ? (
            <Button icon={RotateCcw} label={text.again} onPress={state.startAgain} />
          ) : (
            <Button
              icon={ChevronLeft}
              label={text.previous}
              disabled={index === 0}
              onPress={() => state.goTo(index - 1)}
            />
          )}
          <Answers state={state} number={number} />
        </div>
      }
    >
      {beat.scene ?? <Board {...state.board} />}
      {beat.ask.kind === "end" && <Confetti />}
    </Stage>
  );
}

function ContentsLink(): JSX.Element {
  const { all } = useText(courseText);
  return (
    <a class="button icon-only" href={hrefTo("learn")} aria-label={all} title={all}>
      <LayoutList />
    </a>
  );
}

function Answers({
  state: { beat, reply },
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
          {ask.label ?? text.next}
          <ArrowRight />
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
              {label}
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
          <a
            class="button primary answer"
            href={hrefTo("learn", number < COURSE.length ? { lesson: String(number + 1) } : {})}
          >
            {number < COURSE.length ? text.nextLesson : text.all}
          </a>
        </>
      );
    default:
      return (
        <span class="row muted cue">
          <Hand />
          {ask.kind === "peg" ? text.tapPeg : text.onBoard}
        </span>
      );
  }
}
