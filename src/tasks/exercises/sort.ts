import { functionTask } from "../function-task.ts";
import type { Task } from "../task.ts";

export const sort: Task = functionTask<[number[]]>({
  id: "sort",
  name: "sort",
  params: ["items"],
  example: [[5, 2, 4, 1]],
  size: (items) => items.length,
  mayChangeList: true,
  builtIns: ["sorted", "sort", "toSorted"],
  tests: [
    { about: "an empty list", args: [[]], returns: [] },
    { about: "one item", args: [[5]], returns: [5] },
    { about: "two in order", args: [[1, 2]], returns: [1, 2] },
    { about: "two out of order", args: [[2, 1]], returns: [1, 2] },
    { about: "two equal items", args: [[3, 3]], returns: [3, 3] },
    { about: "an odd length", args: [[2, 3, 1]], returns: [1, 2, 3] },
    { about: "falling order", args: [[3, 2, 1]], returns: [1, 2, 3] },
    { about: "numbers, not texts", args: [[10, 9, 100]], returns: [9, 10, 100] },
    { about: "0 and a negative number", args: [[0, -4, 7, 0]], returns: [-4, 0, 0, 7] },
    { about: "two pairs", args: [[4, 1, 4, 2, 1]], returns: [1, 1, 2, 4, 4] },
    { about: "eight items", args: [[5, 2, 8, 1, 9, 3, 7, 4]], returns: [1, 2, 3, 4, 5, 7, 8, 9] },
    {
      about: "twelve items",
      args: [[7, 1, 8, 2, 9, 3, 10, 4, 11, 5, 12, 6]],
      returns: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    },
  ],
  solutions: {
    python: `def sort(items):
    if len(items) <= 1:  # BASE
        return items[:]
    half = len(items) // 2
    left = sort(items[:half])
    right = sort(items[half:])
    merged = []
    while left and right:
        smaller = left if left[0] <= right[0] else right
        merged.append(smaller.pop(0))
    return merged + left + right`,
    javascript: `function sort(items) {
  if (items.length <= 1) return [...items]; // BASE
  const half = Math.floor(items.length / 2);
  const left = sort(items.slice(0, half));
  const right = sort(items.slice(half));
  const merged = [];
  while (left.length > 0 && right.length > 0)
    merged.push((left[0] <= right[0] ? left : right).shift());
  return [...merged, ...left, ...right];
}`,
    c: `void sort(int items[], int n) {
    if (n <= 1) return; // BASE
    int half = n / 2, merged[n];
    sort(items, half);
    sort(items + half, n - half);
    for (int at = 0, i = 0, j = half; at < n; at++)
        merged[at] = j == n || (i < half && items[i] <= items[j]) ? items[i++] : items[j++];
    for (int at = 0; at < n; at++) items[at] = merged[at];
}`,
    cpp: `void sort(vector<int> &items) {
    if (items.size() <= 1) return; // BASE
    auto middle = items.begin() + items.size() / 2;
    vector<int> left(items.begin(), middle), right(middle, items.end());
    sort(left);
    sort(right);
    size_t i = 0, j = 0;
    for (int &item : items)
        item = j == right.size() || (i < left.size() && left[i] <= right[j]) ? left[i++] : right[j++];
}`,
  },
  wrongAnswers: [
    {
      about: "equal items are lost",
      python: `def sort(items):
    if not items: return []
    return sort([x for x in items if x < items[0]]) + items[:1] + sort([x for x in items if x > items[0]])`,
      javascript: `function sort(items) {
  if (!items.length) return [];
  return [...sort(items.filter((x) => x < items[0])), items[0], ...sort(items.filter((x) => x > items[0]))] }`,
      fails: "sort([3, 3])",
    },
  ],
  text: {
    en: {
      title: "Sorting",
      statement:
        "Write sort(items): return the numbers in rising order, by recursion. The list may be empty, or hold a number twice.",
      hints: [
        "Cut the list in two, and trust sort to order each half.",
        "The base case: a list of one item, or none, is already sorted.",
        "Merge the two sorted halves: keep taking the smaller of their first items, then add what is left.",
      ],
      idea: "Divide and conquer: trust the smaller calls to sort their parts, and all that is left is to put those together.",
    },
    zh: {
      title: "排序",
      statement: "用递归写出 sort(items)：返回从小到大排好的列表。列表可能是空的，也可能有相同的数。",
      hints: [
        "把列表分成两半，放心地让 sort 把每一半排好。",
        "递归出口：只有一个数或者没有数的列表，本来就是排好的。",
        "合并排好的两半：每次取两边开头较小的那个，最后接上剩下的。",
      ],
      idea: "这就是分治：相信更小的调用会把各自的部分排好，自己只管把它们合起来。",
    },
  },
});
