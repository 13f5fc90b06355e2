// The teachers' tasks that a learner has written or been given.
import type { Store } from "../../storage/store.ts";
import { mergeVersions, putVersions, versionsIn } from "../../storage/versions.ts";
import type { TaskSpec } from "../../tasks/custom/spec.ts";
import { customTask } from "../../tasks/custom/task.ts";
import type { Task } from "../../tasks/task.ts";
import { countUnwritten, isLargeOpen, openLargeStorage } from "../large-storage.ts";
import { erasures, keepStorage, learner, ownStore, watch, watchNames, withStore } from "../storage.ts";
import { type SavedTask, TASK_PREFIX, taskSlot, versionOf } from "./saves.ts";

const made = new WeakMap<SavedTask, Task>();

/** The task as it is given out. */
export function taskOf(saved: SavedTask): Task {
  const { task: spec, keepsSolution } = saved;
  const task = made.get(saved) ?? customTask(keepsSolution ? { ...spec, solution: undefined } : spec);
  made.set(saved, task);
  return task;
}

/** In the order of their titles. Whatever reads them is drawn again once they are there, and when they change. */
export function savedTasks(): SavedTask[] {
  openLargeStorage();
  if (!isLargeOpen.value) return [];
  const { compare } = new Intl.Collator("zh", { numeric: true });
  return watchNames()
    .filter((name) => name.startsWith(TASK_PREFIX))
    .flatMap((name) => watch(taskSlot(name.slice(TASK_PREFIX.length))) ?? [])
    .sort((one, other) => compare(one.task.title, other.task.title));
}

/** The version that `reference` names. One's own task is always found as it is now, since it may have been edited. */
export function savedTask(reference: string, store: Store = ownStore()): SavedTask | undefined {
  const [id = "", version] = reference.split(".");
  const all = versionsIn(store, taskSlot(id));
  return (
    all.find((one, at) => one && ((at === 0 && one.isOwn) || versionOf(one.task) === version)) ??
    all.find(Boolean)
  );
}

/** Saves a task that came by link or file, and replaces nothing. Unless it `isChosen`, one's own version stays open. */
export async function receive(task: TaskSpec, isChosen = true): Promise<SavedTask> {
  const [slot, given] = [taskSlot(task.id), { task, isOwn: false, keepsSolution: false }];
  const [store, learnerId, erased] = [ownStore(), learner.peek()?.id, erasures.peek()];
  await openLargeStorage();
  if (learner.peek()?.id !== learnerId || erasures.peek() !== erased) return given;
  const before = versionsIn(store, slot);
  const merged = mergeVersions(store, slot, [...before, given]);
  const kept = merged.find((one) => !slot.differ?.(one, given)) ?? given;
  const inOrder = before[0]?.isOwn && !isChosen ? merged : [...new Set([kept, ...merged])];
  withStore(() => putVersions(store, slot, inOrder));
  keepStorage();
  await countUnwritten();
  return kept;
}

/** With all its versions. Drafts that answer it stay, in case it comes again. */
export function deleteTask(id: string): void {
  withStore((own) => putVersions(own, taskSlot(id), []));
}
