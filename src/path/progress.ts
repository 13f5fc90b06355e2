import type { Topic } from "./questions/question.ts";
import type { Tool } from "./studio/card.ts";
import { PARTS, type Part, STOPS, type Stop, stopTeaching } from "./trail.ts";

export interface PathProgress {
  /** The best that each stop has earned. */
  readonly stars: Readonly<Record<string, number>>;
  /** How many goes at each stop were hard. A test's are kept by what was missed, as `test/topic`. */
  readonly trouble: Readonly<Record<string, number>>;
}

export const NO_PROGRESS: PathProgress = { stars: {}, trouble: {} };

export function withTrouble<Progress extends PathProgress>(
  progress: Progress,
  { id }: Stop,
  missed?: Topic,
): Progress {
  const key = missed ? `${id}/${missed}` : id;
  return { ...progress, trouble: { ...progress.trouble, [key]: (progress.trouble[key] ?? 0) + 1 } };
}

export const withFinish = <Progress extends PathProgress>(
  progress: Progress,
  { id }: Stop,
  stars: number,
): Progress => ({
  ...progress,
  stars: { ...progress.stars, [id]: Math.max(stars, progress.stars[id] ?? 0) },
});

export function mergeProgress(one: PathProgress, other: PathProgress): PathProgress {
  const larger = (part: "stars" | "trouble"): Record<string, number> =>
    Object.fromEntries(
      Object.keys({ ...one[part], ...other[part] }).map((id) => [
        id,
        Math.max(one[part][id] ?? 0, other[part][id] ?? 0),
      ]),
    );
  return { stars: larger("stars"), trouble: larger("trouble") };
}

/** Where Continue leads. Undefined once the main trail is finished. */
export const nextStop = ({ stars }: PathProgress): Stop | undefined =>
  STOPS.find(({ id, isOptional }) => !isOptional && !stars[id]);

/** Where a stop leads on its own trail: past those that are finished, so practice after a miss comes back to its test. */
export function stopAfter({ stars }: PathProgress, { number, isOptional, part }: Stop): Stop | undefined {
  const later = STOPS.slice(number).filter((stop) => (isOptional ? stop.part === part : !stop.isOptional));
  return later.find(({ id }) => !stars[id]) ?? later[0];
}

export const toolsOf = ({ stars }: PathProgress): Tool[] =>
  STOPS.flatMap(({ id, gives }) => (gives && stars[id] ? gives : []));

/** A stop that has been hard, and has not earned three stars. */
export interface Difficulty {
  readonly stop: Stop;
  readonly isFinished: boolean;
  /** For a test, where what was missed most is practised. */
  readonly practice?: Stop;
}

/** What a parent is told. Only a test proves that a child can do something. */
interface ParentSummary {
  readonly proved: readonly Stop[];
  readonly begun: readonly { readonly part: Part; readonly finished: number; readonly stops: number }[];
  /** Those that are not finished come first. */
  readonly hard: readonly Difficulty[];
  /** The part to try something from. */
  readonly topical: Part;
}

const MOST_HARD = 3;

export function parentSummary({ stars, trouble }: PathProgress): ParentSummary {
  const hard = STOPS.flatMap((stop) => {
    const own = Object.entries(trouble)
      .filter(([key, count]) => key.split("/")[0] === stop.id && count > 0)
      .sort(([, one], [, other]) => other - one);
    const missed = own[0]?.[0].split("/")[1] as Topic | undefined;
    const count = own.reduce((sum, [, times]) => sum + times, 0);
    return count > 0 && stars[stop.id] !== 3
      ? { stop, count, isFinished: Boolean(stars[stop.id]), practice: missed && stopTeaching(missed) }
      : [];
  })
    .sort((one, other) => Number(one.isFinished) - Number(other.isFinished) || other.count - one.count)
    .slice(0, MOST_HARD);
  const parts = PARTS.map((part) => {
    const own = STOPS.filter((stop) => stop.part === part);
    return { part, finished: own.filter(({ id }) => stars[id]).length, stops: own.length };
  });
  return {
    proved: STOPS.filter(({ id, kind }) => kind === "test" && stars[id]),
    begun: parts.filter(({ finished }) => finished > 0),
    hard,
    topical: hard[0]?.stop.part ?? nextStop({ stars, trouble })?.part ?? "studio",
  };
}
