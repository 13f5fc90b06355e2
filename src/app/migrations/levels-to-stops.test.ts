import fc from "fast-check";
import { expect, test } from "vitest";
import { nextStop } from "../../path/progress.ts";
import { asStops, stopOfLesson, stopOfLevel } from "./levels-to-stops.ts";

/** The ids under which f06ec1b stored its levels, in the order of their numbers. */
const RELEASED = `one-disk any-way small-on-large large-first make-room room-again three-disks largest-stays
four-moves moves-check fridge on-its-back fridge-full in-way wait two-in-way other-fridge
close-door large-elephant elephant-check wrap moves-itself zoom-three four-alone zoom-twice six
seven mixed mixed-tall bundles-check first-goal later-goal inner-goal first-move waits waits-deeper
sum count next-check one-tile three-tiles seven-tiles move-two move-three itself stop tiles-check
neighbours two-neighbours five-steps one-way one-way-near one-way-far fourth-peg split rules-check`.split(
  /\s/,
);

const read = (lessons) => (slot) => lessons[slot.name] ?? slot.empty;
const migrated = (stars, lessons = {}) => asStops({ stars, trouble: {} }, read(lessons));

test("a total never drops, and each finished level marks the stop that its link opens", () => {
  fc.assert(
    fc.property(fc.dictionary(fc.constantFrom(...RELEASED), fc.constantFrom(1, 2, 3)), (stored) => {
      const { stars, total } = migrated(stored);
      expect(total).toBeGreaterThanOrEqual(Object.values(stored).reduce((sum, one) => sum + one, 0));
      for (const [id, earned] of Object.entries(stored))
        expect(stars[stopOfLevel(String(RELEASED.indexOf(id) + 1)).id], id).toBeGreaterThanOrEqual(earned);
    }),
  );
  expect(migrated(Object.fromEntries(RELEASED.map((id) => [id, 3]))).total).toBe(56 * 3 + 6);
});

test("a finished lesson marks the stop that replaces it, and an unfinished one does not", () => {
  const { stars } = migrated(
    {},
    {
      "lesson:fridge": { beat: 0, round: 0, done: true, slips: 0 },
      "lesson:count": { beat: 3, round: 0, done: false },
    },
  );
  expect(stars).toEqual({ [stopOfLesson(2).id]: 3 });
});

test("Continue leads to the first idea that is new", () => {
  const after = (count) =>
    nextStop(migrated(Object.fromEntries(RELEASED.slice(0, count).map((id) => [id, 3])))).id;
  expect([after(3), after(20), after(56)]).toEqual(["large-first", "one-tile", "mend-tiles"]);
});
