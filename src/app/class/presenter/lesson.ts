// One class's way through the plan.
import type { Game } from "../../../game/game.ts";
import { beatOf, phaseOf, roundOf } from "../../../path/go.ts";
import { fridgeStepOf } from "../../stops/board-sentence.ts";
import { forClass, type Goes, goAt, goesAfterClick, newGoes } from "./goes.ts";
import { PLAN, type Step, type StepId } from "./plan.ts";
import type { Ask } from "./text.ts";

export interface Lesson {
  readonly step: number;
  readonly beat: number;
  readonly goes: Goes;
  /** A click too many must not lose a child's half-finished game. */
  readonly games: Readonly<Partial<Record<StepId, Game>>>;
}

export const newLesson = (step: number): Lesson => ({ step, beat: 0, goes: newGoes(), games: {} });

export const stepOf = ({ step }: Lesson): Step => PLAN[step] as Step;

const PLACES = PLAN.flatMap(({ beats }, step) =>
  Array.from({ length: beats?.length ?? 1 }, (_, beat) => ({ step, beat })),
);

/** One click on, or back. Undefined past either end. */
export function lessonAfterClick(lesson: Lesson, by: 1 | -1): Lesson | undefined {
  const { stop } = stepOf(lesson);
  const goes = stop && goesAfterClick(lesson.goes, forClass(stop), by);
  if (goes) return { ...lesson, goes };
  const place =
    PLACES[PLACES.findIndex(({ step, beat }) => step === lesson.step && beat === lesson.beat) + by];
  return place && { ...lesson, ...place };
}

/** The question for the class. At a stop it is read off the go, so that no move can make it stale. */
export function askOf(lesson: Lesson): Ask {
  const step = stepOf(lesson);
  if (!step.stop) return step.beats?.[lesson.beat]?.ask ?? step.ask;
  const stop = forClass(step.stop);
  const go = goAt(lesson.goes, stop);
  const [beat, phase] = [beatOf(stop, go), phaseOf(stop, go)];
  if (beat.kind === "question") return phase === "won" ? "rule" : phase === "right" ? "predict" : "reckon";
  if (beat.kind !== "board") return "fridge";
  if (phase !== "asking") return beat.isCarried ? "twice" : "cost";
  const round = roundOf(beat, go);
  if (round.goals.length > 1) return "seen";
  return ({ 1: beat.isCarried ? "free" : "bundleAway", 2: "elephant", 3: "bundleBack" } as const)[
    fridgeStepOf(round)
  ];
}
