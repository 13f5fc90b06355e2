import { type SetTask, TASKS } from "../../../marking/exercises/tasks.ts";
import { choiceFrom, type ParamError, type Params } from "../../../puzzle/params.ts";
import { checkDisks, LISTED_DISKS, parseRules, typedNumber } from "../../../puzzle/puzzle.ts";
import { ok, type Result } from "../../../puzzle/result.ts";
import { type Rules, statedId } from "../../../puzzle/rule-sets.ts";

export interface Assignment {
  readonly task: SetTask;
  readonly rules?: Rules;
  /** The size that printed output must solve. */
  readonly disks?: number;
}

export function parseAssignment(params: Params): Result<Assignment, ParamError> {
  const [task, rules] = [choiceFrom(params, "task", TASKS), parseRules(params.rules)];
  const size = params.disks === undefined ? undefined : checkDisks(typedNumber(params.disks), LISTED_DISKS);
  if (!task.ok) return task;
  if (!rules.ok) return rules;
  if (size?.ok === false) return size;
  const { value = "hanoi" } = task;
  const stated = value === "hanoi" && statedId(rules.value) ? rules.value : undefined;
  return ok({ task: value, rules: stated, disks: size?.value });
}

export const paramsOf = ({ task, rules, disks }: Assignment): Params => ({
  task,
  rules: statedId(rules),
  disks: disks?.toString(),
});

/** It is saved as a link states it, since links keep their meaning. */
export const queryOf = (assignment: Assignment): string =>
  Object.entries(paramsOf(assignment))
    .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
    .join("&");

export const parseQuery = (query: string): Result<Assignment, ParamError> =>
  parseAssignment(Object.fromEntries(new URLSearchParams(query)));
