import { CHAPTERS, type Chapter, LEVELS, type Level, type LevelId, levelTeaching } from "./levels.ts";

export interface PathProgress {
  /** The best that each level has earned. */
  readonly stars: Readonly<Record<string, number>>;
  /** How often each level needed help or went badly, or a check missed its idea, since it last went well. */
  readonly trouble: Readonly<Record<string, number>>;
  /** The largest bundle that moves itself. */
  readonly mastered: number;
}

export const NO_PROGRESS: PathProgress = { stars: {}, trouble: {}, mastered: 1 };

/** For questions and programs, by the wrong tries. Help costs a star. */
export const starsForSlips = (slips: number, helped = false): number =>
  slips > 2 ? 1 : slips > 0 || helped ? 2 : 3;

export const withTrouble = (progress: PathProgress, id: LevelId): PathProgress => ({
  ...progress,
  trouble: { ...progress.trouble, [id]: (progress.trouble[id] ?? 0) + 1 },
});

export function withFinish(progress: PathProgress, level: Level, stars: number): PathProgress {
  const proved = level.kind === "check" ? level.plan.map(([topic]) => levelTeaching(topic).id) : [];
  const mended: readonly string[] = stars === 3 ? [level.id, ...proved] : [];
  const { trouble } = stars === 1 ? withTrouble(progress, level.id) : progress;
  return {
    ...progress,
    stars: { ...progress.stars, [level.id]: Math.max(stars, progress.stars[level.id] ?? 0) },
    trouble: Object.fromEntries(Object.entries(trouble).filter(([id]) => !mended.includes(id))),
  };
}

export function mergeProgress(one: PathProgress, other: PathProgress): PathProgress {
  const larger = (part: "stars" | "trouble"): Record<string, number> =>
    Object.fromEntries(
      Object.keys({ ...one[part], ...other[part] }).map((id) => [
        id,
        Math.max(one[part][id] ?? 0, other[part][id] ?? 0),
      ]),
    );
  return {
    stars: larger("stars"),
    trouble: larger("trouble"),
    mastered: Math.max(one.mastered, other.mastered),
  };
}

/** Where Continue leads. Undefined once every level is finished. */
export const nextLevel = ({ stars }: PathProgress): Level | undefined => LEVELS.find(({ id }) => !stars[id]);

/** Where a level leads: past those that are finished, so practice after a miss comes back to its check. */
export const levelAfter = ({ stars }: PathProgress, { number }: Level): Level | undefined =>
  LEVELS.slice(number).find(({ id }) => !stars[id]) ?? LEVELS[number];

export const starTotal = ({ stars }: PathProgress): number =>
  LEVELS.reduce((sum, { id }) => sum + (stars[id] ?? 0), 0);

/** What a parent is told. Only a check proves that a child can do something. */
interface ParentSummary {
  readonly chapters: readonly { chapter: Chapter; finished: number; levels: number; proved: boolean }[];
  /** Worst first. */
  readonly hard: readonly Level[];
  /** The chapter to talk about. */
  readonly topical: Chapter;
}

export function standingOf({ stars, trouble }: PathProgress): ParentSummary {
  const troubleOf = ({ id }: Level): number => trouble[id] ?? 0;
  const hard = LEVELS.filter(troubleOf)
    .sort((one, other) => troubleOf(other) - troubleOf(one))
    .slice(0, 3);
  const chapters = CHAPTERS.map((chapter) => {
    const own = LEVELS.filter((level) => level.chapter === chapter);
    const finished = own.filter(({ id }) => stars[id]);
    return {
      chapter,
      finished: finished.length,
      levels: own.length,
      proved: finished.some(({ kind }) => kind === "check"),
    };
  });
  const furthest = chapters.filter(({ finished }) => finished > 0).pop();
  return { chapters, hard, topical: hard[0]?.chapter ?? furthest?.chapter ?? "moves" };
}
