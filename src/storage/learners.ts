import { count, fields, listOf, optional, such, text } from "./checks.ts";
import { checkedSlot, type Stored } from "./slot.ts";
import type { Store } from "./store.ts";

/** The learner whose keys are those of a device with no list of learners. */
export const FIRST = "first";
/** Also the number of pictures. */
export const MOST_LEARNERS = 12;
export const LONGEST_NAME = 20;
/** The one thing that learners share. */
export const SETTINGS = "settings";

export interface Learner {
  readonly id: string;
  /** What a file knows them by, where that is not their id: for a first learner, and one who came by file. */
  readonly mark?: string;
  /** What other devices know them by, from the files that were imported for them. */
  readonly also?: readonly string[];
  readonly picture: number;
  readonly name: string;
}

const anId = such<string>((data) => /^\w+$/.test(text(data)));
export const aLearner = fields<Learner>({
  id: anId,
  mark: optional(anId),
  also: optional(listOf(anId)),
  picture: count,
  name: text,
});

export const learnersSlot = checkedSlot<readonly Learner[]>(
  "@learners",
  (data) => such<Learner[]>(({ length }) => length > 0)(listOf(aLearner)(data)),
  [{ id: FIRST, picture: 0, name: "" }],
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
