export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** How often each value occurs, most frequent first. */
export function tally<T>(values: readonly T[]): [value: T, count: number][] {
  return [...groupBy(values, (value) => value)]
    .map(([value, all]): [T, number] => [value, all.length])
    .sort((one, other) => other[1] - one[1]);
}
