// The first releases had 56 levels and 6 lessons. What they stored stays as it is, and is read as stops of the trail.
import * as v from "valibot";
import { starsForSlips } from "../../path/go.ts";
import type { PathProgress } from "../../path/progress.ts";
import { STOPS, type Stop, type StopId, stopNamed } from "../../path/trail.ts";
import { typedNumber } from "../../puzzle/puzzle.ts";
import { Count, plainSlot } from "../../storage/schema.ts";
import type { Slot } from "../../storage/slot.ts";

/** In the order of their numbers. After a colon stands the stop that replaces one, where that has another id. */
const LEVELS =
  `one-disk any-way:one-disk small-on-large large-first make-room room-again:make-room three-disks
largest-stays four-moves moves-check fridge on-its-back fridge-full:on-its-back in-way wait two-in-way:on-its-back
other-fridge:on-its-back close-door large-elephant elephant-check wrap moves-itself zoom-three four-alone zoom-twice
six:zoom-twice seven:zoom-twice mixed mixed-tall bundles-check first-goal later-goal inner-goal first-move waits
waits-deeper:waits sum count next-check one-tile three-tiles seven-tiles move-two move-three itself stop tiles-check
neighbours two-neighbours five-steps one-way one-way-near one-way-far fourth-peg split rules-check`
    .split(/\s/)
    .map((entry) => {
      const [id = "", stop = id] = entry.split(":");
      return { id, stop: stop as StopId };
    });

/** In the order of their numbers. One is finished once it has come to its last sentence. */
const LESSONS: readonly { readonly id: string; readonly stop: StopId; readonly lastBeat: number }[] = [
  { id: "legend", stop: "legend", lastBeat: 10 },
  { id: "fridge", stop: "three-steps", lastBeat: 15 },
  { id: "bundle", stop: "zoom-three", lastBeat: 11 },
  { id: "build", stop: "move-two", lastBeat: 14 },
  { id: "count", stop: "count", lastBeat: 22 },
  { id: "computer", stop: "goes-on", lastBeat: 21 },
];

/** New stops that only lead up to a level, and so are nothing new to a child who has finished it. They get one star. */
const LEADING_TO: Partial<Record<StopId, string>> = {
  lands: "moves-check",
  room: "moves-check",
  "three-steps": "four-alone",
  "missing-tile": "tiles-check",
  "bundle-where": "bundles-check",
  "rules-where": "rules-check",
};

export const LESSON_COUNT: number = LESSONS.length;

const stopFor = (old: { readonly stop: StopId } | undefined): Stop | undefined => old && stopNamed(old.stop);
/** A link's `level` is a stop's id, or the number of an old level. */
export const stopOfLevel = (level: string): Stop | undefined =>
  STOPS.find(({ id }) => id === level.toLowerCase()) ?? stopFor(LEVELS[Number(typedNumber(level)) - 1]);
export const stopOfLesson = (number: number): Stop | undefined => stopFor(LESSONS[number - 1]);

const Lesson = v.object({ beat: Count, round: Count, done: v.boolean(), slips: v.optional(Count) });

export const lessonSlot = (id: string): Slot<v.InferOutput<typeof Lesson>> =>
  plainSlot(`lesson:${id}`, Lesson, { beat: 0, round: 0, done: false }, (here, imported) => ({
    ...(here.beat >= imported.beat ? here : imported),
    done: here.done || imported.done,
  }));

/** The stars and the trouble of each stop. Where a stop replaces several levels, `total` still has the stars of all. */
export function asStops(
  stored: PathProgress,
  read: <T>(slot: Slot<T>) => T,
): PathProgress & { readonly total: number } {
  const [stars, trouble]: [Record<string, number>, Record<string, number>] = [{}, { ...stored.trouble }];
  let total = 0;
  for (const { id } of STOPS) {
    const levels = LEVELS.filter(({ stop }) => stop === id).map((level) => level.id);
    const earned = levels.map((level) => stored.stars[level] ?? 0);
    const lessons = LESSONS.filter(({ stop }) => stop === id).map((lesson) => {
      const { done, beat, slips } = read(lessonSlot(lesson.id));
      // A lesson allowed twice the wrong tries. The first release did not count them.
      return done || beat >= lesson.lastBeat ? starsForSlips(Math.ceil((slips ?? 1) / 2)) : 0;
    });
    const best = Math.max(
      stored.stars[id] ?? 0,
      ...earned,
      ...lessons,
      Number((LEADING_TO[id] ?? "") in stored.stars),
    );
    if (best > 0) stars[id] = best;
    total += Math.max(
      best,
      earned.reduce((sum, one) => sum + one, 0),
    );
    for (const level of levels)
      if (level !== id && trouble[level]) trouble[id] = (trouble[id] ?? 0) + trouble[level];
  }
  return { stars, trouble, total };
}
