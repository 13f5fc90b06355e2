import * as v from "valibot";
import { Count, plainSlot, type Stored } from "./slot.ts";
import type { Store } from "./store.ts";

/** The learner whose keys are those of a device with no list of learners. */
export const FIRST = "first";
/** Also the number of pictures. */
export const MOST_LEARNERS = 12;
export const LONGEST_NAME = 20;
/** The one thing that learners share. */
export const SETTINGS = "settings";

const Id = v.pipe(v.string(), v.regex(/^\w+$/));
export const LearnerSchema = v.object({
  id: Id,
  /** What a file knows them by, where that is not their id: for a first learner, and one who came by file. */
  mark: v.optional(Id),
  /** What other devices know them by, from the files that were imported for them. */
  also: v.optional(v.array(Id)),
  picture: Count,
  name: v.string(),
});
export type Learner = v.InferOutput<typeof LearnerSchema>;

export const learnersSlot: Stored<readonly Learner[]> = plainSlot<readonly Learner[]>(
  "@learners",
  v.pipe(v.array(LearnerSchema), v.minLength(1)),
  [{ id: FIRST, picture: 0, name: "" }],
  (here) => here,
);

const OWNED = /^(aside:)?@(\w+):?/;
export const ownerOf = (name: string): string => OWNED.exec(name)?.[2] ?? FIRST;

/** The ids that have progress on the device, but are not in its list of learners. */
export function unlistedLearners(device: Store): string[] {
  const known = [ownerOf(learnersSlot.name), ...device.read(learnersSlot).map(({ id }) => id)];
  const owners = device.names().flatMap((name) => (name === SETTINGS ? [] : ownerOf(name)));
  return [...new Set(owners)].filter((id) => !known.includes(id));
}

/** One learner's part of the device's store, under the names that any learner uses. */
export function storeOf(device: Store, id: string): Store {
  const key = (name: string): string =>
    id === FIRST || name === SETTINGS ? name : name.replace(/^(aside:)?/, `$1@${id}:`);
  const own = <T>(slot: Stored<T>): Stored<T> => ({ ...slot, name: key(slot.name) });
  return {
    read: (slot) => device.read(own(slot)),
    update: (slot, change) => device.update(own(slot), change),
    text: (name) => device.text(key(name)),
    remove: (name) => device.remove(key(name)),
    unsaved: (name) => device.unsaved(key(name)),
    forget: (name, since) => device.forget(key(name), since),
    names: () =>
      device
        .names()
        .filter((name) => name === SETTINGS || ownerOf(name) === id)
        .map((name) => name.replace(OWNED, "$1")),
  };
}

/** Erases all progress in a store. Settings are no progress, and stay. */
export function eraseProgress(store: Store): void {
  for (const name of store.names()) if (name !== SETTINGS) store.remove(name);
}
