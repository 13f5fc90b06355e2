// Finds the task that a link asks for, or that the work itself names.
import { groupBy } from "../../../puzzle/groups.ts";
import type { Params } from "../../../puzzle/params.ts";
import { checkDisks, LISTED_DISKS, typedNumber } from "../../../puzzle/puzzle.ts";
import { ok, type Result } from "../../../puzzle/result.ts";
import type { Store } from "../../../storage/store.ts";
import { SET_TASKS } from "../../../tasks/list.ts";
import type { Task } from "../../../tasks/task.ts";
import { openLargeStorage } from "../../large-storage.ts";
import type { Paper } from "../../marking-pile.ts";
import { type TaskError, taskAt } from "../../tasks/linked.ts";
import { receive, savedTask, taskOf } from "../../tasks/saved.ts";
import { readTaskFile } from "../../tasks/task-file.ts";
import type { Assignment } from "./assignment.ts";

export function parseAssignment(params: Params, store?: Store): Result<Assignment, TaskError> {
  const task = taskAt(params, SET_TASKS, store);
  const size = params.disks === undefined ? undefined : checkDisks(typedNumber(params.disks), LISTED_DISKS);
  if (!task.ok) return task;
  if (size?.ok === false) return size;
  return ok({ task: task.value, disks: size?.value });
}

/** The task that most hand-ins say they are for, if it is known here. */
async function taskNamedIn(papers: readonly Paper[], store: Store): Promise<Task | undefined> {
  const named = papers.flatMap(({ task }) => task?.id ?? []);
  const [id] =
    [...groupBy(named, (one) => one).values()].sort((one, other) => other.length - one.length)[0] ?? [];
  if (!id?.startsWith("custom-")) return SET_TASKS.find((task) => task.id === id);
  await openLargeStorage();
  const saved = savedTask(id.slice("custom-".length), store);
  return saved && taskOf(saved);
}

/** A task's file among the work is its task, and gets no row. */
export async function taskOfWork(papers: Paper[], store: Store): Promise<{ task?: Task; papers: Paper[] }> {
  const [file, another] = papers.filter(({ flaw }) => flaw === "not-work");
  const read = file && !another ? await readTaskFile(new Blob([file.bytes])) : undefined;
  return read?.ok
    ? { task: taskOf(await receive(read.value)), papers: papers.filter((one) => one !== file) }
    : { task: await taskNamedIn(papers, store), papers };
}
