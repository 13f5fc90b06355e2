import type { ParamError, Params } from "../puzzle/params.ts";
import { parseRules } from "../puzzle/puzzle.ts";
import { ok, type Result } from "../puzzle/result.ts";
import { statedId } from "../puzzle/rule-sets.ts";
import { choiceFrom } from "../puzzle/view-params.ts";
import { branches } from "./drawings/branches.ts";
import { koch } from "./drawings/koch.ts";
import { factorial } from "./exercises/factorial.ts";
import { fib } from "./exercises/fib.ts";
import { gcd } from "./exercises/gcd.ts";
import { kthMove } from "./exercises/kth-move.ts";
import { maze } from "./exercises/maze.ts";
import { moves } from "./exercises/moves.ts";
import { permutations } from "./exercises/permutations.ts";
import { queens } from "./exercises/queens.ts";
import { reverse } from "./exercises/reverse.ts";
import { search } from "./exercises/search.ts";
import { sort } from "./exercises/sort.ts";
import { stairs } from "./exercises/stairs.ts";
import { subsets } from "./exercises/subsets.ts";
import { total } from "./exercises/total.ts";
import { treeHeight } from "./exercises/tree-height.ts";
import { free } from "./free.ts";
import type { Task } from "./task.ts";
import { TOWER_VARIANTS, tower } from "./tower/task.ts";

/** In the order that they are taught. */
export const COURSE: readonly Task[] = [
  moves,
  factorial,
  total,
  reverse,
  gcd,
  fib,
  stairs,
  search,
  permutations,
  sort,
  tower,
  kthMove,
  treeHeight,
  subsets,
  maze,
  queens,
];

export const DRAWINGS: readonly Task[] = [branches, koch];

/** What a teacher can set. */
export const SET_TASKS: readonly Task[] = [...COURSE, ...DRAWINGS, ...TOWER_VARIANTS];
export const ALL_TASKS: readonly Task[] = [...SET_TASKS, free];

/** That of a link which names none. */
export const USUAL_TASK: Task = tower;

/** The task of a link. Its rules choose among the tasks of one name, and are ignored where there is only one. */
export function taskFrom(params: Params, tasks: readonly Task[]): Result<Task, ParamError> {
  const name = choiceFrom(params, "task", [...new Set(tasks.map(({ link }) => link.task))]);
  const rules = parseRules(params.rules);
  if (!name.ok) return name;
  if (!rules.ok) return rules;
  const named = tasks.filter(({ link }) => link.task === (name.value ?? USUAL_TASK.link.task));
  return ok(named.find(({ link }) => link.rules === statedId(rules.value)) ?? (named[0] as Task));
}

/** After the last of its series comes any program. A teacher's task is in no series. */
export function taskAfter(task: Task): Task | undefined {
  if (task.spec) return undefined;
  const series = DRAWINGS.includes(task) ? DRAWINGS : COURSE;
  return series[series.findIndex(({ link }) => link.task === task.link.task) + 1] ?? free;
}
