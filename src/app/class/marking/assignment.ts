import type { Params } from "../../../puzzle/params.ts";
import { checkDisks, LISTED_DISKS, typedNumber } from "../../../puzzle/puzzle.ts";
import { ok, type Result } from "../../../puzzle/result.ts";
import type { Store } from "../../../storage/store.ts";
import { SET_TASKS } from "../../../tasks/list.ts";
import type { Task } from "../../../tasks/task.ts";
import { localLink, type TaskError, taskAt } from "../../tasks/linked.ts";

export interface Assignment {
  readonly task: Task;
  /** The size that printed output must solve. */
  readonly disks?: number;
}

export function parseAssignment(params: Params, store?: Store): Result<Assignment, TaskError> {
  const task = taskAt(params, SET_TASKS, store);
  const size = params.disks === undefined ? undefined : checkDisks(typedNumber(params.disks), LISTED_DISKS);
  if (!task.ok) return task;
  if (size?.ok === false) return size;
  return ok({ task: task.value, disks: size?.value });
}

export const paramsOf = ({ task, disks }: Assignment): Params => ({
  ...localLink(task),
  disks: disks?.toString(),
});

/** It is saved as a link states it, since links keep their meaning. */
export const queryOf = (assignment: Assignment): string =>
  Object.entries(paramsOf(assignment))
    .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
    .join("&");

export const paramsIn = (query: string): Params => Object.fromEntries(new URLSearchParams(query));
