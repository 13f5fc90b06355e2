import * as v from "valibot";
import type { Go } from "../../path/go.ts";
import { mergeProgress, NO_PROGRESS, type PathProgress } from "../../path/progress.ts";
import { Count, plainSlot } from "../../storage/schema.ts";
import type { SavedKind, Slot } from "../../storage/slot.ts";
import { lessonSlot } from "../migrations/levels-to-stops.ts";

const Stars = v.picklist([1, 2, 3]);

/** `mastered` was written by the first releases, and is only kept. */
type StoredPath = PathProgress & { readonly mastered: number };

export const pathSlot: Slot<StoredPath> = plainSlot<StoredPath>(
  "path",
  v.object({ stars: v.record(v.string(), Stars), trouble: v.record(v.string(), Count), mastered: Count }),
  { ...NO_PROGRESS, mastered: 1 },
  (here, imported) => ({
    ...mergeProgress(here, imported),
    mastered: Math.max(here.mastered, imported.mastered),
  }),
);

/** The most that a stop's kept program can still earn, since help and wrong runs made it too. */
export const worthSlot = (id: string): Slot<number> =>
  plainSlot<number>(`worth:${id}`, Stars, 3, (here, imported) => Math.min(here, imported));

const GoSchema = v.object({
  seed: Count,
  beat: Count,
  acts: v.array(v.string()),
  slips: Count,
  worth: Stars,
  stumbles: Count,
  card: v.optional(v.string()),
});

/** A go that is under way. Its tiles are kept in their own slot, which outlasts it. */
export const goSlot = (id: string): Slot<Go | undefined> => ({
  ...plainSlot<Go | undefined>(`go:${id}`, GoSchema, undefined, (here, imported) =>
    here && (here.beat > 0 || here.acts.length > 0 || here.card) ? here : (imported ?? here),
  ),
  incidental: true,
});

export const STOP_SAVES: readonly SavedKind[] = [lessonSlot, worthSlot, goSlot, () => pathSlot];
