import { functionTask, range, testsOf } from "../function-task.ts";
import type { Task } from "../task.ts";

const answer = (n: number): number =>
  range(1, n).reduce<[number, number]>(([now, next]) => [next, now + next], [1, 1])[0];

export const stairs: Task = functionTask<[number]>({
  id: "stairs",
  name: "stairs",
  otherNames: ["climb", "way", "step"],
  params: ["n"],
  example: [5],
  size: (n) => n,
  answer,
  tests: [
    ...testsOf("each short flight", range(1, 10), answer),
    ...testsOf("so tall that answers must be remembered", [15, 20, 30, 39, 40], answer),
  ],
  solutions: {
    python: `known = {}

def stairs(n):
    if n <= 2:  # BASE
        return n
    if n not in known:
        known[n] = stairs(n - 1) + stairs(n - 2)
    return known[n]`,
    javascript: `const known = new Map();

function stairs(n) {
  if (n <= 2) return n; // BASE
  if (!known.has(n)) known.set(n, stairs(n - 1) + stairs(n - 2));
  return known.get(n);
}`,
    c: `int known[41];

int stairs(int n) {
    if (n <= 2) return n; // BASE
    if (known[n] == 0) known[n] = stairs(n - 1) + stairs(n - 2);
    return known[n];
}`,
  },
  wrongAnswers: [
    {
      about: "nothing is remembered",
      python: `def stairs(n): return n if n < 3 else stairs(n - 1) + stairs(n - 2)`,
      javascript: `const stairs = (n) => (n < 3 ? n : stairs(n - 1) + stairs(n - 2));`,
      fails: "stairs(30)",
      mistake: "repeated-work",
    },
  ],
  text: {
    en: {
      title: "Stairs",
      statement:
        "You climb one or two stairs at a time. Write stairs(n): the ways to climb n, by recursion. stairs(1) is 1, and n goes up to 40.",
      hints: [
        "Your last stride came from stair n − 1 or from stair n − 2. Add the ways to reach each.",
        "The base case: one stair has 1 way, and two stairs have 2.",
        "For 40, that is millions of repeated calls. Keep each answer in an array, dict or Map outside the function, and look there first.",
      ],
      idea: "An answer that is kept need not be worked out again, which spares millions of calls.",
    },
    zh: {
      title: "爬楼梯",
      statement:
        "每次可以上 1 级或 2 级台阶。用递归写出 stairs(n)：上 n 级有几种走法。stairs(1) 是 1，n 最大是 40。",
      hints: [
        "最后一步不是从第 n − 1 级上来，就是从第 n − 2 级上来。把两边的走法加起来。",
        "递归出口：1 级有 1 种走法，2 级有 2 种。",
        "n 是 40 时会有上亿次重复调用。在函数外面用数组、字典或 Map 记下每个答案，先查再算。",
      ],
      idea: "记下来的答案不用再算一遍，上亿次调用就这样省掉了。",
    },
  },
});
