import { signal } from "@preact/signals";
import type { TaskOutcome } from "../marking/mark-task.ts";
import type { Params } from "../puzzle/params.ts";

/** A pupil's file, which Class hands to Code for a replay. It is never saved. */
export interface Handed {
  /** The `file` of the link that opens it. */
  readonly id: string;
  readonly name: string;
  readonly file: File;
  readonly text: string;
  /** Absent where it was too large to keep, and must be made again. */
  readonly outcome: TaskOutcome | undefined;
}

export const handed = signal<Handed | undefined>(undefined);

export const handedBy = ({ file }: Params): Handed | undefined =>
  file !== undefined && handed.value?.id === file ? handed.value : undefined;
