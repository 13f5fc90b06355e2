import { type Chapter, LEVELS, type Level, type LevelId } from "../../../path/levels.ts";
import { COURSE } from "../course.ts";
import type { Lesson } from "../script.ts";

/** Each lesson stands after the level that prepares it. */
const LESSON_AFTER: Partial<Record<LevelId, string>> = {
  "room-again": "legend",
  "close-door": "fridge",
  "zoom-three": "bundle",
  six: "build",
  count: "count",
  stop: "computer",
};

export const levelBefore = (lesson: Lesson): Level =>
  LEVELS.find(({ id }) => LESSON_AFTER[id] === lesson.id) as Level;

/** Something that stands on the path. `x` is in hundredths of its width. */
export type Stop = { readonly x: number } & ({ readonly level: Level } | { readonly lesson: Lesson });

const WINDING = [50, 26, 38, 64, 76, 54, 27, 36, 63, 75];

export const stopsIn = (chapter: Chapter): Stop[] =>
  LEVELS.filter((level) => level.chapter === chapter)
    .flatMap((level) => [
      { level },
      ...COURSE.filter(({ id }) => id === LESSON_AFTER[level.id]).map((lesson) => ({ lesson })),
    ])
    .map((stop, index, { length }) => ({
      ...stop,
      x: "lesson" in stop || index === length - 1 ? 50 : (WINDING[index % WINDING.length] as number),
    }));

/** The road through them, in a picture 100 wide and 10 high for each. */
export function roadThrough(stops: readonly Stop[]): string {
  const x = (index: number): number => stops[index]?.x ?? 50;
  // At each stop the road heads from the one before towards the one after.
  const lean = (index: number): number =>
    index % (stops.length - 1) ? (x(index + 1) - x(index - 1)) / 5 : 0;
  const bends = stops
    .slice(1)
    .map(
      (_, at) =>
        `C${x(at) + lean(at)} ${10 * at + 9} ${x(at + 1) - lean(at + 1)} ${10 * at + 11} ${x(at + 1)} ${10 * at + 15}`,
    );
  return `M50 0V5${bends.join("")}v5`;
}
