import * as v from "valibot";
import { Count, plainSlot, type SavedKind, type Slot } from "../../storage/slot.ts";

const Schema = v.object({
  /** The sentence to resume at. */
  beat: Count,
  /** How often the lesson was started again; lesson 6 changes its pegs with it. */
  round: Count,
  done: v.boolean(),
});

export type LessonProgress = v.InferOutput<typeof Schema>;

export const lessonSlot = (id: string): Slot<LessonProgress> =>
  plainSlot(`lesson:${id}`, Schema, { beat: 0, round: 0, done: false }, (here, imported) => ({
    ...(here.beat >= imported.beat ? here : imported),
    done: here.done || imported.done,
  }));

export const LEARN_SAVES: readonly SavedKind[] = [lessonSlot];
