import { useMemo, useState } from "preact/hooks";
import type { BoardProps } from "../../board/Board.tsx";
import type { BoardInput } from "../../board/useHand.ts";
import { puzzleText } from "../../i18n/puzzle.ts";
import { starsForSlips } from "../../path/progress.ts";
import { recorded } from "../../puzzle/timeline.ts";
import { usePreferences } from "../../ui/preferences.ts";
import { useDemo } from "../../views/replay/useDemo.ts";
import { sound } from "../sound.ts";
import { save, useSaved } from "../storage.ts";
import { lessonSlot } from "./saves.ts";
import { type Beat, beatBeside, type Lesson, type Reply } from "./script.ts";

export interface LessonState {
  readonly beat: Beat;
  readonly index: number;
  readonly length: number;
  /** The answer to the last try, if it was wrong. */
  readonly wrong: string | undefined;
  /** The board is still playing out the moves that lead to this sentence. */
  readonly showing: boolean;
  readonly askAgain: () => void;
  readonly board: BoardProps;
  readonly reply: (reply: Reply) => void;
  /** By the wrong tries, so that tapping at random is not praised as understanding. Undefined if they were not counted. */
  readonly stars: number | undefined;
  readonly back: () => void;
  /** Into the extra part, and out of it. */
  readonly openExtra: () => void;
  readonly skipExtra: () => void;
  readonly startAgain: () => void;
}

export function useLesson(lesson: Lesson): LessonState {
  const { lang } = usePreferences();
  const slot = useMemo(() => lessonSlot(lesson.id), [lesson]);
  const progress = useSaved(slot);
  const beats = useMemo(() => lesson.beats(lang, progress.round), [lesson, lang, progress.round]);
  const index = Math.min(progress.beat, beats.length - 1);
  const beat = beats[index] as Beat;
  const [last, setLast] = useState<{ index: number; lang: string; reply: Reply } | undefined>(undefined);
  const tried = last?.index === index ? last.reply : undefined;
  const position = tried?.position ?? beat.board.position;

  const demo = useDemo(useMemo(() => beat.demo ?? recorded(beat.board.position, []), [beat]));
  const { showing } = demo;

  function goTo(next: number, round = progress.round): void {
    setLast(undefined);
    save(slot, ({ done, slips }) => ({
      beat: next,
      round,
      done: done || index === beats.length - 1 || next === beats.length - 1,
      slips: round !== progress.round ? 0 : index === 0 ? (slips ?? 0) : slips,
    }));
  }

  function reply(answer: Reply): void {
    sound(answer.wrong ? "wrong" : answer.done && index === beats.length - 2 ? "win" : "move");
    if (answer.wrong && (index === 0 || progress.slips !== undefined))
      save(slot, (saved) => ({ ...saved, slips: (saved.slips ?? 0) + 1 }));
    if (answer.done) goTo(beatBeside(beats, index, 1));
    else setLast({ index, lang, reply: { position, ...answer } });
  }

  const askAgain = (): void => setLast({ index, lang, reply: { position } });
  const { ask } = beat;
  const input: BoardInput = {
    position,
    turn: index,
    pointOnly: ask.kind === "peg",
    // A touch cuts the demonstration short, so the learner never waits for it.
    onTouch: demo.skip,
    onLift() {
      sound("lift");
      askAgain();
    },
    onHop: (hop) => ask.kind === "move" && reply(ask.judge(position, hop)),
    onEmpty(peg) {
      if (ask.kind === "peg") reply(peg === ask.answer ? { done: true } : { wrong: ask.wrong(peg) });
      else reply({ wrong: puzzleText[lang].illegal({ code: "empty-peg", peg }) });
    },
  };

  return {
    beat,
    index,
    length: beats.length,
    wrong: last?.lang === lang ? tried?.wrong : undefined,
    board: {
      ...beat.board,
      position: showing ? demo.position : position,
      marks: showing ? {} : { ...beat.board.marks, clash: tried?.clash ?? beat.board.marks?.clash },
      motionMs: demo.motionMs,
      input: ask.kind === "move" || ask.kind === "peg" ? input : undefined,
    },
    showing,
    askAgain,
    reply,
    stars: progress.slips === undefined ? undefined : starsForSlips(Math.ceil(progress.slips / 2)),
    back: () => goTo(beatBeside(beats, index, -1)),
    openExtra: () => goTo(beatBeside(beats, index, -1) + 1),
    skipExtra: () => goTo(beatBeside(beats, index, 1, true)),
    startAgain: () => goTo(0, progress.round + 1),
  };
}
