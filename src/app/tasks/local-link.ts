import type { Params } from "../../puzzle/params.ts";
import type { TaskSpec } from "../../tasks/custom/spec.ts";
import type { Task } from "../../tasks/task.ts";
import { versionOf } from "./saves.ts";

export const CUSTOM = "custom";

/** Names one version of a task on this device. */
export const referenceTo = (spec: TaskSpec): string => `${spec.id}.${versionOf(spec)}`;

/** A link that works on this device, and stays short. */
export const localLink = ({ spec, link }: Task): Params =>
  spec ? { task: CUSTOM, saved: referenceTo(spec) } : link;
