import { functionTask, range } from "../function-task.ts";
import type { Task } from "../task.ts";

export const total: Task = functionTask<[number[]]>({
  id: "total",
  name: "total",
  otherNames: ["sum", "add"],
  params: ["items"],
  example: [[3, 1, 4]],
  size: (items) => items.length,
  builtIns: ["sum", "fsum", "reduce"],
  tests: [
    { about: "an empty list", args: [[]], returns: 0 },
    { about: "a 0 is an item too", args: [[0]], returns: 0 },
    { about: "one item", args: [[7]], returns: 7 },
    { about: "two items", args: [[2, 5]], returns: 7 },
    { about: "equal items", args: [[4, 4, 4]], returns: 12 },
    { about: "a 0 in the middle", args: [[3, 0, -8, 6]], returns: 1 },
    { about: "negative numbers", args: [[-1, -2, -3, -4, -6]], returns: -16 },
    { about: "a longer list", args: [[9, 1, 0, 8, 1, 7, 30, 2]], returns: 58 },
    { about: "twenty items", args: [range(1, 20)], returns: 210 },
  ],
  solutions: {
    python: `def total(items):
    if not items:  # BASE
        return 0
    return items[0] + total(items[1:])`,
    javascript: `function total(items) {
  if (items.length === 0) return 0; // BASE
  return items[0] + total(items.slice(1));
}`,
    c: `int total(int items[], int n) {
    if (n == 0) return 0; // BASE
    return total(items, n - 1) + items[n - 1];
}`,
    cpp: `int total(vector<int> items) {
    if (items.empty()) return 0; // BASE
    vector<int> rest(items.begin() + 1, items.end());
    return items[0] + total(rest);
}`,
  },
  wrongAnswers: [
    {
      about: "the list does not shrink",
      python: `def total(items):
    if not items: return 0
    return items[0] + total(items)`,
      javascript: `function total(items) {
  if (!items.length) return 0;
  return items[0] + total(items) }`,
      fails: "total([0])",
      mistake: "not-smaller",
      line: 3,
    },
  ],
  text: {
    en: {
      title: "Add up a list",
      statement: "Write total(items): the sum of a list of numbers, by recursion. An empty list gives 0.",
      hints: [
        "A list is its first item, and a shorter list behind it.",
        "The base case is the empty list.",
        "Return the first item plus the total of the rest: items[1:] in Python, items.slice(1) in JavaScript, items + 1 and n - 1 in C.",
      ],
      idea: "What shrinks need not be a number: a shorter list is a smaller problem too, down to the base case.",
    },
    zh: {
      title: "列表求和",
      statement: "用递归写出 total(items)：求列表里各数的和。空列表的和是 0。",
      hints: [
        "一个列表，就是第一个数加上后面更短的列表。",
        "递归出口是空列表。",
        "返回第一个数加上其余部分的和。其余部分在 Python 里是 items[1:]，在 JavaScript 里是 items.slice(1)，在 C 里是 items + 1 和 n - 1。",
      ],
      idea: "变小的不一定是数：更短的列表也是更小的问题，一直短到递归出口为止。",
    },
  },
});
