import { functionTask, testsOf } from "../function-task.ts";
import type { Task } from "../task.ts";

/** Each bit of a count says whether its item is taken. */
const byCounting = (items: number[]): number[][] =>
  Array.from({ length: 2 ** items.length }, (_, bits) => items.filter((_item, at) => bits & (1 << at)));

export const subsets: Task = functionTask<[number[]]>({
  id: "subsets",
  name: "subsets",
  otherNames: ["power"],
  params: ["items"],
  example: [[1, 2, 3]],
  size: (items) => items.length,
  order: "all",
  isCalledAsStated: true,
  builtIns: ["combinations"],
  tests: [
    { about: "an empty list has one subset", args: [[]], returns: [[]] },
    ...testsOf("short lists", [[7], [1, 2], [1, 2, 3]], byCounting),
    ...testsOf("items out of order, and 0 among them", [[5, 0, 3, 8]], byCounting),
    ...testsOf(
      "longer lists",
      [
        [2, 4, 6, 8, 10],
        [9, 1, 8, 2, 7, 3],
      ],
      byCounting,
    ),
  ],
  solutions: {
    python: `def subsets(items):
    found, chosen = [], []

    def choose(i):
        if i == len(items):  # BASE
            found.append(chosen[:])
            return
        choose(i + 1)
        chosen.append(items[i])
        choose(i + 1)
        chosen.pop()

    choose(0)
    return found`,
    javascript: `function subsets(items) {
  const found = [];
  const chosen = [];

  function choose(i) {
    if (i === items.length) { // BASE
      found.push([...chosen]);
      return;
    }
    choose(i + 1);
    chosen.push(items[i]);
    choose(i + 1);
    chosen.pop();
  }

  choose(0);
  return found;
}`,
    c: `int chosen[6];

void choose(int items[], int n, int i, int count) {
    if (i == n) { // BASE
        for (int at = 0; at < count; at++) printf("%d ", chosen[at]);
        printf("\\n");
        return;
    }
    choose(items, n, i + 1, count);
    chosen[count] = items[i];
    choose(items, n, i + 1, count + 1);
}

void subsets(int items[], int n) {
    choose(items, n, 0, 0);
}`,
    cpp: `void choose(vector<int> &items, size_t i, vector<int> &chosen, vector<vector<int>> &found) {
    if (i == items.size()) { // BASE
        found.push_back(chosen);
        return;
    }
    choose(items, i + 1, chosen, found);
    chosen.push_back(items[i]);
    choose(items, i + 1, chosen, found);
    chosen.pop_back();
}

vector<vector<int>> subsets(vector<int> items) {
    vector<vector<int>> found;
    vector<int> chosen;
    choose(items, 0, chosen, found);
    return found;
}`,
  },
  wrongAnswers: [
    {
      about: "every subset is the one list, which is emptied again",
      python: `def subsets(items):
    found, chosen = [], []
    def choose(i):
        if i == len(items): return found.append(chosen)
        choose(i + 1); chosen.append(items[i]); choose(i + 1); chosen.pop()
    choose(0)
    return found`,
      javascript: `function subsets(items) {
  const found = [], chosen = [];
  function choose(i) {
    if (i === items.length) return found.push(chosen);
    choose(i + 1); chosen.push(items[i]); choose(i + 1); chosen.pop() }
  choose(0);
  return found }`,
      fails: "subsets([7])",
    },
    {
      about: "an empty list has no subset",
      python: `def subsets(items):
    if not items: return []
    return [start + rest for rest in subsets(items[1:]) for start in ([], items[:1])]`,
      javascript: `function subsets(items) {
  if (!items.length) return [];
  return subsets(items.slice(1)).flatMap((rest) => [rest, [items[0], ...rest]]) }`,
      fails: "subsets([])",
      mistake: "wrong-base",
      line: 2,
    },
  ],
  text: {
    en: {
      title: "Subsets",
      statement:
        "Write subsets(items): a list of all its subsets, in any order, by recursion. It has up to 6 different items. [1, 2] gives [[], [1], [2], [1, 2]], and an empty list gives [[]].",
      hints: [
        "Decide about one item: leave it out, or take it. Either way, the other items are the same problem.",
        "The base case: no item is left to decide. Keep a copy of what was chosen, since that list will change again.",
        "Call once without the item. Then add it, call again, and take it out.",
      ],
      idea: "Two choices for each item make a tree, and each way down it is one subset.",
    },
    zh: {
      title: "子集",
      statement:
        "用递归写出 subsets(items)：列出所有子集，顺序不限。最多有 6 个不同的数。[1, 2] 得到 [[], [1], [2], [1, 2]]，空列表得到 [[]]。",
      hints: [
        "先只管一个数：不选它，或者选它。不管怎么定，剩下的数都是同样的问题。",
        "递归出口：每个数都定好了。要存下已选列表的一份副本，因为这个列表之后还会变。",
        "不选这个数，调用一次；再把它放进去，调用一次，最后把它拿出来。",
      ],
      idea: "每个数两种选择，就长成一棵树；从根走到底的每一条路，就是一个子集。",
    },
  },
});
