// How a link names a task. A teacher's is in the link itself as `spec`, or on this device as `saved`.
import type { ParamError, Params } from "../../puzzle/params.ts";
import { fail, ok, type Result } from "../../puzzle/result.ts";
import type { Store } from "../../storage/store.ts";
import { Refusal } from "../../tasks/custom/refusal.ts";
import { parseTask, printTask } from "../../tasks/custom/spec.ts";
import { customTask } from "../../tasks/custom/task.ts";
import { taskFrom } from "../../tasks/list.ts";
import type { Task } from "../../tasks/task.ts";
import { isLargeOpen, openLargeStorage } from "../large-storage.ts";
import { pack, unpack } from "../links/program-link.ts";
import { CUSTOM, localLink } from "./local-link.ts";
import { savedTask, taskOf } from "./saved.ts";
import { pickerText } from "./text.ts";

export const NOT_HERE = new Refusal((_, lang) => pickerText[lang].notHere);

export type TaskError = ParamError | Refusal;

const packed = new WeakMap<Task, string | undefined>();

/** A link that works anywhere. Undefined for a task that is too large for one. */
export function sharedLink(task: Task): Params | undefined {
  if (!task.spec) return task.link;
  if (!packed.has(task)) packed.set(task, pack(printTask(task.spec)));
  const spec = packed.get(task);
  return spec === undefined ? undefined : { task: CUSTOM, spec };
}

export const linkOf = (task: Task): Params => sharedLink(task) ?? localLink(task);

/** A screen reads its link each time that it is drawn, and must get the same task. */
let last: { spec: string; task: Result<Task, Refusal> } | undefined;

function taskIn(spec: string): Result<Task, Refusal> {
  if (last?.spec === spec) return last.task;
  const text = unpack(spec);
  const read = text.ok ? parseTask(text.value) : fail("damaged" as const);
  const task = read.ok ? ok(customTask(read.value)) : fail(new Refusal(({ files }) => files[read.error]));
  last = { spec, task };
  return task;
}

/** Whether `taskAt` would be too early. Whatever asks is drawn again once it is not. */
export function waitsForTasks({ task, spec }: Params): boolean {
  if (task !== CUSTOM || spec !== undefined) return false;
  openLargeStorage();
  return !isLargeOpen.value;
}

export function taskAt(params: Params, builtIn: readonly Task[], store?: Store): Result<Task, TaskError> {
  if (params.task !== CUSTOM) return taskFrom(params, builtIn);
  if (params.spec !== undefined) return taskIn(params.spec);
  const saved = savedTask(params.saved ?? "", store);
  return saved ? ok(taskOf(saved)) : fail(NOT_HERE);
}
