import * as v from "valibot";
import { CODE_TASKS, type CodeTask, TASKS } from "../../marking/exercises/tasks.ts";
import { nameUnder, RULE_SETS, type Rules } from "../../puzzle/rule-sets.ts";
import type { Language } from "../../runner/run.ts";
import { plainSlot, type SavedKind, type Slot } from "../../storage/slot.ts";

const LANGUAGES = ["python", "javascript"] as const;

/** Undefined until the learner has typed, so that the starter can follow the language. */
export const draftSlot = (
  way: Language | "output",
  task: CodeTask = "hanoi",
  rules?: Rules,
): Slot<string | undefined> => ({
  ...plainSlot<string | undefined>(
    nameUnder(task === "hanoi" ? `draft:${way}` : `draft:${task}:${way}`, rules),
    v.string(),
    undefined,
    (here, imported) => here || (imported ?? here),
  ),
  differ: (one, other) => Boolean(one && other) && one !== other,
});

const Progress = v.object({ tried: v.boolean(), passed: v.boolean() });

export const exerciseSlot = (task: CodeTask, rules?: Rules): Slot<v.InferOutput<typeof Progress>> =>
  plainSlot(
    nameUnder(`exercise:${task}`, rules),
    Progress,
    { tried: false, passed: false },
    (here, imported) => ({
      tried: here.tried || imported.tried,
      passed: here.passed || imported.passed,
    }),
  );

export const CODE_SAVES: readonly SavedKind[] = [
  draftSlot("output"),
  ...CODE_TASKS.flatMap((task) => LANGUAGES.map((language) => draftSlot(language, task))),
  ...TASKS.map((task) => exerciseSlot(task)),
  ...RULE_SETS.flatMap((rules) => [
    exerciseSlot("hanoi", rules),
    ...LANGUAGES.map((language) => draftSlot(language, "hanoi", rules)),
  ]),
].map((slot) => () => slot);
