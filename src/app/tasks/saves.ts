import * as v from "valibot";
import { plainSlot } from "../../storage/schema.ts";
import type { Slot } from "../../storage/slot.ts";
import { digestOf, SpecSchema, type TaskSpec } from "../../tasks/custom/spec.ts";

export const TASK_PREFIX = "set-task:";

const SavedSchema = v.object({
  task: SpecSchema,
  /** It was written here, and did not come by link or file. */
  isOwn: v.boolean(),
  /** Its solution is not given out. */
  keepsSolution: v.boolean(),
});

export type SavedTask = v.InferOutput<typeof SavedSchema>;

const versions = new WeakMap<TaskSpec, string>();

/** The same for two tasks that ask the same, with or without a solution. */
export function versionOf(spec: TaskSpec): string {
  // The schema puts the fields in one order.
  const version =
    versions.get(spec) ?? digestOf(JSON.stringify(v.parse(SpecSchema, { ...spec, solution: undefined })));
  versions.set(spec, version);
  return version;
}

function differ(one: SavedTask | undefined, other: SavedTask | undefined): boolean {
  if (!one || !other) return false;
  const [code, otherCode] = [one.task.solution?.code, other.task.solution?.code];
  return versionOf(one.task) !== versionOf(other.task) || Boolean(code && otherCode && code !== otherCode);
}

function merge(here: SavedTask | undefined, imported: SavedTask | undefined): SavedTask | undefined {
  if (!here || !imported) return here ?? imported;
  const fuller = !here.task.solution && imported.task.solution ? imported : here;
  return { ...fuller, isOwn: here.isOwn || imported.isOwn };
}

export const taskSlot = (id: string): Slot<SavedTask | undefined> => ({
  ...plainSlot<SavedTask | undefined>(TASK_PREFIX + id, SavedSchema, undefined, merge),
  differ,
});
