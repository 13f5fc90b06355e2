import {
  eraseProgress,
  FIRST,
  type Learner,
  LONGEST_NAME,
  learnersSlot,
  MOST_LEARNERS,
  ownerOf,
  storeOf,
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

const marked = (all: readonly Learner[]): Learner[] =>
  all.map((one) => (one.id === FIRST ? { ...one, mark: one.mark ?? newId() } : one));

/** Adds a learner, or changes the one with that id. */
export function putLearner(device: Store, learner: Learner): void {
  device.update(learnersSlot, (all) =>
    marked(
      all.some(({ id }) => id === learner.id)
        ? all.map((one) => (one.id === learner.id ? { ...one, ...learner } : one))
        : [...all, learner],
    ),
  );
}

/** Where the list of learners cannot be read, their progress still shows who they were. Only the names are lost. */
export function recoverLearners(device: Store): void {
  const ids = new Set([FIRST, ...device.names().map(ownerOf)]);
  ids.delete(ownerOf(learnersSlot.name));
  device.update(learnersSlot, () => marked([...ids].map((id, picture) => ({ id, picture, name: "" }))));
}

/** With all their progress. The last learner stays. */
export function removeLearner(device: Store, id: string): void {
  eraseProgress(storeOf(device, id));
  device.update(learnersSlot, (all) => (all.length > 1 ? all.filter((one) => one.id !== id) : all));
}

const identityOf = ({ id, mark }: Learner): string => mark ?? (id === FIRST ? newId() : id);

/**
 * Who a file's learners are on this device: the same learner, one with their picture and name, or someone new.
 * A picture alone proves nothing, and a merge cannot be undone. A lone learner who has done nothing gives way.
 */
export function placesFor(
  here: readonly Learner[],
  theirs: readonly Learner[],
  isUnused: (learner: Learner) => boolean,
): { roster: Learner[]; ids: string[] } {
  const roster = marked(here);
  const ids: string[] = [];
  for (const learner of theirs) {
    const [identity, name] = [identityOf(learner), tidyName(learner.name)];
    const free = here.filter((one) => !ids.includes(one.id));
    const same =
      free.find((one) => identityOf(one) === identity) ??
      free.find((one) => name && one.picture === learner.picture && one.name === name);
    const vacant = ids.length === 0 && here.length === 1 ? here.find(isUnused) : undefined;
    const id = same?.id ?? vacant?.id ?? (roster.some((one) => one.id === identity) ? newId() : identity);
    if (!same) {
      const pictures = freePictures(roster.filter((one) => one.id !== id));
      const picture = pictures.includes(learner.picture) ? learner.picture : (pictures[0] ?? 0);
      roster[vacant ? 0 : roster.length] = { id, mark: identity, picture, name };
    }
    ids.push(id);
  }
  return { roster, ids };
}
