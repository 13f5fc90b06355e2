import { eraseProgress, FIRST, type Learner, LONGEST_NAME, learnersSlot, storeOf } from "./learners.ts";
import type { Store } from "./store.ts";

/** Never used twice, so that a tab left open for a removed learner cannot become another's. */
export const newId = (): string => Math.random().toString(36).slice(2, 10).padEnd(8, "0");

export const tidyName = (name: string): string => [...name.trim()].slice(0, LONGEST_NAME).join("");

/** Adds a learner, or changes the one with that id. */
export function putLearner(device: Store, learner: Learner): void {
  device.update(learnersSlot, (all) =>
    all.some(({ id }) => id === learner.id)
      ? all.map((one) => (one.id === learner.id ? learner : one))
      : [...all, learner],
  );
}

/** With all their progress. The last learner stays. */
export function removeLearner(device: Store, id: string): void {
  eraseProgress(storeOf(device, id));
  device.update(learnersSlot, (all) => (all.length > 1 ? all.filter((one) => one.id !== id) : all));
}

/**
 * Who a file's learners are on this device: the one with their id, or with their picture and name, or someone new.
 * Every device has a first learner, so that id proves nothing. A lone learner who has done nothing gives way.
 */
export function placesFor(
  here: readonly Learner[],
  theirs: readonly Learner[],
  isUnused: (learner: Learner) => boolean,
): { roster: Learner[]; ids: string[] } {
  const roster = [...here];
  const ids: string[] = [];
  for (const { id, picture, name: written } of theirs) {
    const name = tidyName(written);
    const free = here.filter((one) => !ids.includes(one.id));
    const same =
      free.find((one) => id !== FIRST && one.id === id) ??
      free.find((one) => one.picture === picture && one.name === name);
    const vacant = ids.length === 0 && here.length === 1 ? here.find(isUnused) : undefined;
    const own =
      same?.id ?? vacant?.id ?? (id === FIRST || roster.some((one) => one.id === id) ? newId() : id);
    if (!same) roster[vacant ? 0 : roster.length] = { id: own, picture, name };
    ids.push(own);
  }
  return { roster, ids };
}
