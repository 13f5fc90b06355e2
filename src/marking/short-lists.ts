// A first `push` takes room for 17 items. Most calls make one or two others, and a run can have 100,000 calls.

export const NONE: readonly never[] = [];

/** The list with one more item. It may be changed, so only the result is to be kept. */
export function appended<Item>(list: readonly Item[], item: Item): readonly Item[] {
  if (list.length === 0) return [item];
  if (list.length === 1) return [list[0] as Item, item];
  (list as Item[]).push(item);
  return list;
}
