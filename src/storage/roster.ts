import {
  FIRST,
  type Learner,
  LONGEST_NAME,
  learnersSlot,
  MOST_LEARNERS,
  unlistedLearners,
} from "./learners.ts";
import type { Store } from "./store.ts";

/** Never used twice, so that a tab left open for a removed learner cannot become another's. */
export const newId = (): string => Math.random().toString(36).slice(2, 10).padEnd(8, "0");

export const tidyName = (name: string): string =>
  [...name.normalize().trim()].slice(0, LONGEST_NAME).join("");

/** A child who cannot read knows their place by its picture, so no two share one. */
export const freePictures = (others: readonly Learner[]): number[] =>
  Array.from({ length: MOST_LEARNERS }, (_, picture) => picture).filter((picture) =>
    others.every((one) => one.picture !== picture),
  );

/** Every device has a `FIRST`, so that id does not tell one child from another. */
export const withFirstMarked = (all: readonly Learner[]): Learner[] =>
  all.map((one) => (one.id === FIRST ? { ...one, mark: one.mark ?? newId() } : one));

/** Changes the list of learners. False, with nothing changed, where a full storage would lose the change. */
export function changeLearners(
  device: Store,
  change: (all: readonly Learner[]) => readonly Learner[],
): boolean {
  device.update(learnersSlot, change);
  const isFull = device.unsaved(learnersSlot.name) === "full";
  if (isFull) device.forget(learnersSlot.name);
  return !isFull;
}

/** Adds a learner, or changes the one with that id. False where the storage is full. */
export const putLearner = (device: Store, learner: Learner): boolean =>
  changeLearners(device, (all) =>
    withFirstMarked(
      all.some(({ id }) => id === learner.id)
        ? all.map((one) => (one.id === learner.id ? { ...one, ...learner } : one))
        : [...all, learner],
    ),
  );

/** Where the list of learners is damaged or lacks someone, their progress still shows who they were. Only the names are lost. */
export function recoverLearners(device: Store): void {
  const ids = unlistedLearners(device);
  device.update(learnersSlot, (all) => {
    const free = freePictures(all);
    const found = ids.slice(0, free.length).map((id, index) => ({ id, picture: free[index] ?? 0, name: "" }));
    return withFirstMarked([...all, ...found]);
  });
}

/** Takes a learner off the list, once their progress is erased. The last learner stays. */
export function removeLearner(device: Store, id: string): void {
  device.update(learnersSlot, (all) => (all.length > 1 ? all.filter((one) => one.id !== id) : all));
}
