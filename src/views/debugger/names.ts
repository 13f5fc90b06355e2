import type { Call } from "../../trace/trace.ts";

export const callName = ({ name, args }: Call): string => `${name}(${args.join(", ")})`;

/** Short enough for a node of the tree. */
export function shortName({ task, name, args }: Call): string {
  return task ? `${task.disks} ${task.from}→${task.to}` : args.join(" ") || name;
}
