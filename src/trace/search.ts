/** The index of the last item that passes, or -1, where those that pass come first. Lists can be long, hence the bisection. */
export function lastIndexWhere<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let [low, high] = [-1, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (passes(items[middle] as T)) low = middle;
    else high = middle - 1;
  }
  return low;
}
