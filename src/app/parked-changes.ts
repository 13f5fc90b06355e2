// What undoes an import is kept with the tab, which has room for a few megabytes. The rest waits in IndexedDB.
import { promisifyRequest } from "idb-keyval";
import type { Change, Receipt } from "../storage/receipt.ts";
import { newId } from "../storage/roster.ts";
import { databaseNamed } from "./database.ts";

interface Parked {
  readonly at: number;
  readonly changes: readonly Change[];
}

const MOST_WITH_TAB = 500_000;
/** Nothing tells of a tab that has been closed, so what it left goes by its age. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const transact = databaseNamed("hanoi-lab:undo", "changes");

/** Rewrites each entry, and deletes those that are left empty. Never rejects. */
const sift = (keep: (parked: Parked, id: IDBValidKey) => readonly Change[]): Promise<void> =>
  transact("readwrite", async (store) => {
    const [ids, all] = await Promise.all([
      promisifyRequest(store.getAllKeys()),
      promisifyRequest<Parked[]>(store.getAll()),
    ]);
    for (const [index, id] of ids.entries()) {
      const parked = all[index] as Parked;
      const changes = keep(parked, id);
      if (changes.length === 0) store.delete(id);
      else if (changes.length < parked.changes.length) store.put({ ...parked, changes }, id);
    }
  }).catch(() => {});

/** `isSettled` picks the changes that no later save rewrites. Where they cannot be stored, they stay in the receipt. */
export async function park(receipt: Receipt, isSettled: (change: Change) => boolean): Promise<Receipt> {
  if (JSON.stringify(receipt).length <= MOST_WITH_TAB) return receipt;
  const [id, at] = [newId(), Date.now()];
  const parked: Parked = { at, changes: receipt.changes.filter(isSettled) };
  await sift((old) => (at - old.at < KEPT_MS ? old.changes : []));
  return transact("readwrite", async (store) => store.put(parked, id)).then(
    () => ({ ...receipt, changes: receipt.changes.filter((one) => !isSettled(one)), parked: id }),
    () => receipt,
  );
}

/** The receipt with all its changes. Undefined where the parked ones cannot be had. */
export async function unpark(receipt: Receipt): Promise<Receipt | undefined> {
  const { parked: id, changes } = receipt;
  if (!id) return receipt;
  const parked = await transact("readonly", (store) =>
    promisifyRequest<Parked | undefined>(store.get(id)),
  ).catch(() => undefined);
  return parked && { ...receipt, changes: [...changes, ...parked.changes] };
}

/** For a receipt that has been used, or replaced. */
export function dropParked(receipt: Receipt | undefined): void {
  if (receipt?.parked) sift(({ changes }, id) => (id === receipt.parked ? [] : changes));
}

/** Deletes a learner's, or everyone's. */
export const eraseParked = (learnerId?: string): Promise<void> =>
  sift(({ changes }) => changes.filter(({ learner }) => learnerId !== undefined && learner !== learnerId));
