import * as v from "valibot";
import { plainSlot } from "../../storage/schema.ts";
import type { SavedKind, Slot } from "../../storage/slot.ts";

/** Undefined until the learner has typed, so that the starter can follow the language. */
export const draftSlot = (name: string): Slot<string | undefined> => ({
  ...plainSlot<string | undefined>(
    `draft:${name}`,
    v.string(),
    undefined,
    (here, imported) => here || (imported ?? here),
  ),
  differ: (one, other) => Boolean(one && other) && one !== other,
});

const Progress = v.object({ tried: v.boolean(), passed: v.boolean() });

export const exerciseSlot = (taskId: string): Slot<v.InferOutput<typeof Progress>> =>
  plainSlot(`exercise:${taskId}`, Progress, { tried: false, passed: false }, (here, imported) => ({
    tried: here.tried || imported.tried,
    passed: here.passed || imported.passed,
  }));

export const CODE_SAVES: readonly SavedKind[] = [draftSlot, exerciseSlot];
