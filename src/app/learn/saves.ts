import * as v from "valibot";
import { mergeProgress, NO_PROGRESS, type PathProgress } from "../../path/progress.ts";
import { Count, plainSlot, type SavedKind, type Slot } from "../../storage/slot.ts";

const Schema = v.object({
  /** The sentence to resume at. */
  beat: Count,
  /** How often the lesson was started again; lesson 6 changes its pegs with it. */
  round: Count,
  done: v.boolean(),
  /** The wrong tries of this round. */
  slips: v.optional(Count),
});

type LessonProgress = v.InferOutput<typeof Schema>;

export const lessonSlot = (id: string): Slot<LessonProgress> =>
  plainSlot(`lesson:${id}`, Schema, { beat: 0, round: 0, done: false }, (here, imported) => ({
    ...(here.beat >= imported.beat ? here : imported),
    done: here.done || imported.done,
  }));

export const pathSlot: Slot<PathProgress> = plainSlot<PathProgress>(
  "path",
  v.object({
    stars: v.record(v.string(), v.picklist([1, 2, 3])),
    trouble: v.record(v.string(), Count),
    mastered: Count,
  }),
  NO_PROGRESS,
  mergeProgress,
);

/** The most that a level's kept program can still earn, since help and wrong runs made it too. */
export const worthSlot = (id: string): Slot<number> =>
  plainSlot<number>(`worth:${id}`, v.picklist([1, 2, 3]), 3, (here, imported) => Math.min(here, imported));

export const LEARN_SAVES: readonly SavedKind[] = [lessonSlot, worthSlot, () => pathSlot];
