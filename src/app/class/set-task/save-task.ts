import { newId } from "../../../storage/roster.ts";
import type { TaskSpec } from "../../../tasks/custom/spec.ts";
import { load, save } from "../../storage.ts";
import { taskSlot, versionOf } from "../../tasks/saves.ts";
import { switchTo } from "../../versions/switch.ts";
import type { Draft } from "./draft.ts";

/** Saves what a form has made, and gives it as it is saved. Only what the teacher has plainly edited is replaced. */
export function saveTask(made: TaskSpec, { base, tests }: Draft): TaskSpec {
  const before = load(taskSlot(made.id));
  // Next week's task may be typed over this week's.
  const isAnother =
    before !== undefined &&
    before.task.title !== made.title &&
    JSON.stringify(before.task.tests) !== JSON.stringify(made.tests);
  const task = isAnother ? { ...made, id: newId() } : made;
  const saved = { task, isOwn: true, keepsSolution: isAnother || (before?.keepsSolution ?? true) };
  const wouldLose = before && !isAnother && (tests === "files" || versionOf(before.task) !== base);
  if (wouldLose) switchTo(taskSlot(task.id), saved);
  save(taskSlot(task.id), () => saved);
  return task;
}
