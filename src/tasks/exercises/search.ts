import type { Test } from "../../marking/function/spec.ts";
import { functionTask, range } from "../function-task.ts";
import type { Task } from "../task.ts";

/** Odd numbers, so that there is a gap beside each. */
const odds = (count: number): number[] => range(1, count).map((index) => 2 * index - 1);
const searches = (about: string, items: number[], sought: number[]): Test<[number[], number]>[] =>
  sought.map((x) => ({
    about,
    args: [items, x],
    returns: items.indexOf(x),
    hasOtherAnswers: items.indexOf(x) < items.lastIndexOf(x),
  }));

export const search: Task = functionTask<[number[], number]>({
  id: "search",
  name: "search",
  params: ["items", "x"],
  example: [odds(7), 9],
  size: (items) => items.length,
  accepts: (got, items, x) => (items.includes(x) ? typeof got === "number" && items[got] === x : got === -1),
  halves: true,
  builtIns: ["index", "indexOf", "findIndex", "bisect", "bisect_left"],
  tests: [
    ...searches("an empty list", [], [1]),
    ...searches("one item, and the gaps beside it", odds(1), [1, 0, 2]),
    ...searches("each item and gap of two", odds(2), range(0, 4)),
    ...searches("each item and gap of three", odds(3), range(0, 6)),
    ...searches("0 is an item too", [-3, 0, 0, 5], [0]),
    ...searches("equal items", [2, 2, 2, 4, 4], [4]),
    ...searches("each half", odds(7), [1, 5, 8, 9, 11, 13]),
    ...searches("too long for one call an item", odds(100), [1, 76, 147, 199]),
    ...searches("longer", odds(250), [2, 333]),
    ...searches("the longest", odds(500), [1, 667, 1000]),
  ],
  solutions: {
    python: `def search(items, x, low=0, high=None):
    if high is None:
        high = len(items) - 1
    if low > high:  # BASE
        return -1
    middle = (low + high) // 2
    if items[middle] == x:
        return middle
    if items[middle] < x:
        return search(items, x, middle + 1, high)
    return search(items, x, low, middle - 1)`,
    javascript: `function search(items, x, low = 0, high = items.length - 1) {
  if (low > high) return -1; // BASE
  const middle = Math.floor((low + high) / 2);
  if (items[middle] === x) return middle;
  if (items[middle] < x) return search(items, x, middle + 1, high);
  return search(items, x, low, middle - 1);
}`,
    c: `int between(int items[], int x, int low, int high) {
    if (low > high) return -1; // BASE
    int middle = (low + high) / 2;
    if (items[middle] == x) return middle;
    if (items[middle] < x) return between(items, x, middle + 1, high);
    return between(items, x, low, middle - 1);
}

int search(int items[], int n, int x) {
    return between(items, x, 0, n - 1);
}`,
    cpp: `int between(vector<int> &items, int x, int low, int high) {
    if (low > high) return -1; // BASE
    int middle = (low + high) / 2;
    if (items[middle] == x) return middle;
    if (items[middle] < x) return between(items, x, middle + 1, high);
    return between(items, x, low, middle - 1);
}

int search(vector<int> items, int x) {
    return between(items, x, 0, (int)items.size() - 1);
}`,
  },
  wrongAnswers: [
    {
      about: "one item at a time",
      python: `def search(items, x, at=0):
    return -1 if at == len(items) else at if items[at] == x else search(items, x, at + 1)`,
      javascript: `const search = (items, x, at = 0) =>
  at === items.length ? -1 : items[at] === x ? at : search(items, x, at + 1);`,
      fails: "search([1, 3, 5, 7, 9, 1…, 76)",
      mistake: "too-many-calls",
    },
  ],
  text: {
    en: {
      title: "Binary search",
      statement:
        "Write search(items, x): the index of x in a sorted list, or -1, by recursion. The list may be empty. Use about log n calls.",
      hints: [
        "Look at the middle item. If it is not x, then x can be in only one half.",
        "Pass on low and high, the ends of the part that is left: as parameters with defaults, or to a helper. The base case is an empty part.",
        "Return the middle index if x is there. Else return the search of one half, without the middle.",
      ],
      idea: "A call that halves its problem reaches the base case fast: twice the items cost only one more halving.",
    },
    zh: {
      title: "二分查找",
      statement:
        "用递归写出 search(items, x)：x 在有序列表里的下标，没有就是 -1。列表可能是空的。调用次数要在 log n 左右。",
      hints: [
        "先看正中间的数。如果不是 x，那么 x 只可能在其中一半里。",
        "用 low 和 high 表示还剩下的范围：可以是带默认值的参数，也可以另写一个辅助函数。范围空了，就是递归出口。",
        "中间正好是 x 就返回它的下标，否则返回在某一半里查找的结果，不要再包括中间那个。",
      ],
      idea: "每次把问题减半，很快就能到递归出口：数多一倍，也只要多分一次。",
    },
  },
});
