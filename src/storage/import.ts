// Merging a progress file into the device, and taking that back.

import { fail, ok, type Result } from "../puzzle/result.ts";
import { hasLearners, hasWork, type Part, slotNamed } from "./archive.ts";
import { eraseProgress, FIRST, type Learner, learnersSlot, MOST_LEARNERS, storeOf } from "./learners.ts";
import { type Device, type Place, placeLearners } from "./places.ts";
import { type Change, parseVersions, printVersions, type Receipt } from "./receipt.ts";
import { changeLearners } from "./roster.ts";
import { encode, type SavedKind, type Slot } from "./slot.ts";
import type { Store } from "./store.ts";
import { areSaved, mergeVersions, putVersions, versionsIn } from "./versions.ts";

export const describeDevice = (device: Store, kinds: readonly SavedKind[]): Device => ({
  learners: device.read(learnersSlot),
  isBlank: !hasLearners(device) && !hasWork(storeOf(device, FIRST), kinds),
});

export type ImportError = "too-many" | "full";

const isSameJson = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Merges each part of a file into its place. Nothing here is replaced: what cannot be merged is kept beside. */
export function importParts(
  device: Store,
  parts: readonly Part[],
  places: readonly Place[],
  wasBlank: boolean,
): Result<Receipt, ImportError> {
  // Another tab may have added a learner since the places were offered.
  const before = hasLearners(device) ? device.read(learnersSlot) : undefined;
  const here: Device = { learners: before ?? learnersSlot.empty, isBlank: wasBlank && !before };
  const theirs = parts.map(({ learner }) => learner);
  const { learners, recipients } = placeLearners(here, theirs, places);
  if (places.includes("new") && learners.length > MOST_LEARNERS) return fail("too-many");
  if (learners !== here.learners && !changeLearners(device, () => learners)) return fail("full");

  const changes: Change[] = [];
  const taken = parts.flatMap((part, index) => {
    const to = recipients[index];
    return to ? [{ ...part, to, isNew: places[index] === "new" }] : [];
  });
  let [beside, unsaved] = [0, 0];
  for (const { entries, to } of taken) {
    const store = storeOf(device, to.id);
    // All is merged before any is written, since one merge may look at what else was here.
    const merges = entries.map(({ slot, versions }) => {
      const ours = versionsIn(store, slot);
      return { slot, ours, merged: mergeVersions(store, slot, [...ours, ...versions]) };
    });
    for (const { slot, ours, merged } of merges) {
      const change = {
        learner: to.id,
        name: slot.name,
        before: printVersions(slot, ours),
        after: printVersions(slot, merged),
      };
      if (isSameJson(change.before, change.after)) continue;
      putVersions(store, slot, merged);
      changes.push(change);
      beside += Math.max(0, merged.length - ours.length);
      if (!areSaved(store, slot)) unsaved++;
    }
  }
  return ok({
    parts: taken.map(({ learner, to, isNew }) => ({ from: learner, to, isNew })),
    skipped: parts.length - taken.length,
    unknown: taken.reduce((sum, { unknown }) => sum + unknown, 0),
    beside,
    unsaved,
    changes,
    before,
    hasChanged: changes.length > 0 || learners !== here.learners,
  });
}

/** Takes back one change. False where the thing has been changed again since, and that had to stay. */
function undoChange(store: Store, slot: Slot<unknown>, change: Change): boolean {
  // All three are parsed alike, so that equal values print alike.
  const [before = [], after = [], now = []] = [
    change.before,
    change.after,
    printVersions(slot, versionsIn(store, slot)),
  ].map((versions) => parseVersions(slot, versions));
  // Asked by merging, so that a clock which has only run on is no change.
  const holds = (one: unknown, part: unknown): boolean =>
    !slot.differ?.(one, part) && encode(slot, slot.merge(one, part, store.read)) === encode(slot, one);
  const newer = now.filter((one) => !after.some((old) => holds(one, old) && holds(old, one)));
  const isUntouched = newer.length === 0 && now.length === after.length;
  // What has been deleted or rewritten since must not come back.
  const rest = now.flatMap((one) => (newer.includes(one) ? [one] : before.filter((old) => holds(one, old))));
  putVersions(store, slot, isUntouched ? before : mergeVersions(store, slot, rest));
  return newer.length === 0 || slot.incidental === true;
}

/** Takes an import back, and keeps what has been done since. False where some of the file's had to stay with that. */
export function undoImport(device: Store, kinds: readonly SavedKind[], receipt: Receipt): boolean {
  const now = device.read(learnersSlot);
  let isWhole = true;
  for (const change of [...receipt.changes].reverse()) {
    const slot = slotNamed(change.name, kinds);
    if (slot && now.some(({ id }) => id === change.learner))
      isWhole = undoChange(storeOf(device, change.learner), slot, change) && isWhole;
  }

  const { before = learnersSlot.empty } = receipt;
  const isNewcomer = ({ id }: Learner): boolean =>
    receipt.parts.some(({ to, isNew }) => isNew && to.id === id);
  const leaving = now.filter((one) => isNewcomer(one) && !hasWork(storeOf(device, one.id), kinds));
  for (const { id } of leaving) eraseProgress(storeOf(device, id));
  // Those who were here before forget the file's identity, so that it is not offered to them again.
  const kept = now
    .filter((one) => !leaving.includes(one))
    .map((one) => (isNewcomer(one) ? one : { ...one, also: before.find(({ id }) => id === one.id)?.also }));
  const isAsAtFirst = ({ id, name, picture }: Learner): boolean => id === FIRST && !name && picture === 0;
  if (kept.length === 0 || (!receipt.before && kept.every(isAsAtFirst))) device.remove(learnersSlot.name);
  else if (!isSameJson(kept, now)) device.update(learnersSlot, () => kept);
  return isWhole && !kept.some(isNewcomer);
}
