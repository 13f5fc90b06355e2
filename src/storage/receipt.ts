import type { Learner } from "./learners.ts";
import { isEmpty, type Stored } from "./slot.ts";

/** The stored data of each version of one thing, on both sides of an import. */
export interface Change {
  readonly learner: string;
  readonly name: string;
  readonly before: readonly unknown[];
  readonly after: readonly unknown[];
}

/** What an import did. It is plain JSON, so that it can be undone after a reload too. */
export interface Receipt {
  /** Whose each imported part was, and who has it now. */
  readonly parts: readonly { readonly from?: Learner; readonly to: Learner; readonly isNew: boolean }[];
  /** How many learners the user left out. */
  readonly skipped: number;
  /** Games, drafts and programs that now stand beside another version. */
  readonly beside: number;
  readonly unknown: number;
  /** The storage is full or blocked, so these last only for this visit. */
  readonly unsaved: number;
  /** False where the device had all of it already. */
  readonly hasChanged: boolean;
  readonly changes: readonly Change[];
  /** Names further changes, which were too large to be kept with these. */
  readonly parked?: string;
  /** The learners before it. Absent where nobody had been set up. */
  readonly before?: readonly Learner[];
}

export const printVersions = <T>(slot: Stored<T>, versions: readonly T[]): unknown[] =>
  versions.map((one) => (isEmpty(slot, one) ? null : slot.print(one)));
export const parseVersions = <T>(slot: Stored<T>, versions: readonly unknown[]): T[] =>
  versions.map((data) => (data === null ? slot.empty : (slot.parse(data) ?? slot.empty)));

/**
 * Stars, records and the like are merged into one value, which cannot be taken apart again. So each later save is
 * also made on what was there before the import, and Undo goes back to that.
 */
export function withSave<T>(
  receipt: Receipt,
  learner: string,
  slot: Stored<T>,
  change: (value: T) => T,
): Receipt {
  const saved = receipt.changes.find((one) => one.learner === learner && one.name === slot.name);
  if (!saved || slot.differ) return receipt;
  const changed = (versions: readonly unknown[]): unknown[] =>
    printVersions(slot, parseVersions(slot, versions).map(change));
  const next = { ...saved, before: changed(saved.before), after: changed(saved.after) };
  return { ...receipt, changes: receipt.changes.map((one) => (one === saved ? next : one)) };
}
