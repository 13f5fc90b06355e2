import type { Params } from "../../../puzzle/params.ts";
import type { Task } from "../../../tasks/task.ts";
import { localLink } from "../../tasks/local-link.ts";

export interface Assignment {
  readonly task: Task;
  /** The size that printed output must solve. */
  readonly disks?: number;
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
