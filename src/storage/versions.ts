import { isEmpty, type Slot, type Stored } from "./slot.ts";
import type { Store } from "./store.ts";

export const OTHERS = "others:";

/** The versions of a game, a draft or a program that are kept beside the open one. */
export function othersSlot<T>(slot: Slot<T>): Stored<readonly T[]> {
  return {
    name: OTHERS + slot.name,
    empty: [],
    parse(data: unknown): T[] | undefined {
      const values = Array.isArray(data) ? data.map((one) => slot.parse(one)) : [undefined];
      return values.includes(undefined) ? undefined : (values as T[]);
    },
    print: (values) => (values.length > 0 ? values.map((one) => slot.print(one)) : undefined),
  };
}

/** For the name of some other versions, the name of the thing itself. Any other name stays. */
export const ownName = (name: string): string => (name.startsWith(OTHERS) ? name.slice(OTHERS.length) : name);

/** Whether every version is in storage, and none only in memory. */
export const areSaved = <T>(store: Store, { name }: Slot<T>): boolean =>
  !store.unsaved(name) && !store.unsaved(OTHERS + name);

/** The open version, and then the others. */
export const versionsIn = <T>(store: Store, slot: Slot<T>): T[] => [
  store.read(slot),
  ...store.read(othersSlot(slot)),
];

/** Merges the values that can be made one, and keeps the rest apart. The first is the one to open. */
export function mergeVersions<T>(store: Store, slot: Slot<T>, values: readonly T[]): T[] {
  const kept: T[] = [];
  for (const value of values) {
    const place = kept.findIndex((one) => !slot.differ?.(one, value));
    if (place < 0) kept.push(value);
    else if (isEmpty(slot, kept[place] as T) && !slot.incidental) kept[place] = value;
    else kept[place] = slot.merge(kept[place] as T, value, store.read);
  }
  return kept;
}

export function putVersions<T>(
  store: Store,
  slot: Slot<T>,
  [open = slot.empty, ...others]: readonly T[],
): void {
  store.update(othersSlot(slot), () => others.filter((one) => !isEmpty(slot, one)));
  if (isEmpty(slot, open)) store.remove(slot.name);
  else store.update(slot, () => open);
}

/**
 * Opens a version. The one that was open takes its place among the others. False, with nothing changed, where a
 * full storage would lose that one.
 */
export function openVersion<T>(store: Store, slot: Slot<T>, version: T): boolean {
  const [before, wasSaved] = [versionsIn(store, slot), !store.unsaved(slot.name)];
  putVersions(store, slot, mergeVersions(store, slot, [version, ...before]));
  const isLost = wasSaved && store.unsaved(OTHERS + slot.name) === "full";
  if (isLost) putVersions(store, slot, before);
  return !isLost;
}
