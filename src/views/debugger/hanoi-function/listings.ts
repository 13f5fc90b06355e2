import type { Lang } from "../../../i18n/lang.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { recursionOf } from "../../../puzzle/routines.ts";
import { statedId } from "../../../puzzle/rule-sets.ts";
import type { Leg } from "../../../puzzle/solvers/solver.ts";
import { listingLayout } from "../../../trace/listing.ts";
import { CODE_PHRASES, linesOf } from "./source.ts";
import { FUNCTION_CODE, functionText } from "./text.ts";

export type Notation = "words" | keyof typeof FUNCTION_CODE;

/** Where a function's lines are, counted from 1. */
export interface Place {
  readonly name: string;
  readonly start: number;
  readonly base: number;
  readonly steps: readonly number[];
  readonly end: number;
}

/** Our own functions for a puzzle, as they are shown. */
export interface Listing {
  /** The disks of the base case. */
  readonly smallest: 0 | 1;
  lines(notation: Notation, lang: Lang): string[];
  placeOf(bundle: Leg): Place;
}

const { lineOf, linesOf: inOrder } = listingLayout("start", "test", "base", "first", "move", "second", "end");

/** The form that the lessons teach. */
export const TEXTBOOK: Listing = {
  smallest: 1,
  lines: (notation, lang) =>
    inOrder(notation === "words" ? functionText[lang].words : FUNCTION_CODE[notation]),
  placeOf: () => ({
    name: "hanoi",
    start: lineOf("start"),
    base: lineOf("base"),
    steps: [lineOf("first"), lineOf("move"), lineOf("second")],
    end: lineOf("end"),
  }),
};

/** Other rules stop at no disks, since even one disk may take several moves. */
export function listingFor(puzzle: Puzzle): Listing {
  if (!statedId(puzzle.rules)) return TEXTBOOK;
  const { routines, routineOf } = recursionOf(puzzle);
  let end = 0;
  const places = routines.map((routine): Place => {
    const start = end + 1;
    end += linesOf(routine, CODE_PHRASES.python).length;
    const steps = routine.steps.map((_, index, { length }) => end - length + index);
    return { name: routine.name, start, base: start + 1, steps, end };
  });
  return {
    smallest: 0,
    lines: (notation, lang) =>
      routines.flatMap((one) =>
        linesOf(one, notation === "words" ? functionText[lang].phrases : CODE_PHRASES[notation]),
      ),
    placeOf: (bundle) => places[routines.indexOf(routineOf(bundle))] as Place,
  };
}
