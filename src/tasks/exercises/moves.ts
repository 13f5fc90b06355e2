import { functionTask, range, testsOf } from "../function-task.ts";
import type { Task } from "../task.ts";

const answer = (n: number): number => 2 ** n - 1;

export const moves: Task = functionTask<[number]>({
  id: "moves",
  name: "moves",
  otherNames: ["hanoi", "count", "step"],
  params: ["n"],
  example: [3],
  size: (n) => n,
  answer,
  // The first exercise comes with its base case, to show what one is.
  baseCase: {
    python: ["if n == 0:", "    return 0"],
    javascript: ["if (n === 0) return 0;"],
    c: ["if (n == 0) return 0;"],
    cpp: ["if (n == 0) return 0;"],
  },
  tests: [{ about: "no disks", args: [0], returns: 0 }, ...testsOf("each small tower", range(1, 12), answer)],
  solutions: {
    python: `def moves(n):
    if n == 0:  # BASE
        return 0
    return 2 * moves(n - 1) + 1`,
    javascript: `function moves(n) {
  if (n === 0) return 0; // BASE
  return 2 * moves(n - 1) + 1;
}`,
    c: `int moves(int n) {
    if (n == 0) return 0; // BASE
    return 2 * moves(n - 1) + 1;
}`,
  },
  wrongAnswers: [
    {
      about: "the formula, beside a recursion that does nothing",
      python: `def moves(n): return 2 ** n - 1
def idle(n): return n and idle(n - 1)
idle(3)`,
      javascript: `const moves = (n) => 2 ** n - 1;
const idle = (n) => n && idle(n - 1);
idle(3);`,
      mistake: "no-recursion",
    },
    {
      about: "the smaller tower travels only once",
      python: `def moves(n): return 0 if n == 0 else moves(n - 1) + 1`,
      javascript: `const moves = (n) => (n === 0 ? 0 : moves(n - 1) + 1);`,
      fails: "moves(2)",
    },
  ],
  text: {
    en: {
      title: "Count the moves",
      statement:
        "Write moves(n): the fewest moves for a tower of n disks; moves(0) is 0. Let the function call itself for a smaller tower.",
      hints: [
        "The top n − 1 disks travel twice, and the largest moves once between.",
        "Trust that moves(n - 1) already gives the right number for the smaller tower.",
        "Return twice moves(n - 1), plus 1.",
      ],
      idea: "The base case is right, and each size is right if the one below it is, so the smaller call can be trusted: T(n) = 2T(n-1) + 1, for two bundles and one disk.",
    },
    zh: {
      title: "数步数",
      statement: "写出 moves(n)：搬 n 个圆盘最少要几步，moves(0) 是 0。让函数调用自己，去算更小的塔。",
      hints: [
        "上面的 n − 1 个盘要搬两趟，中间再搬一次最大的盘。",
        "放心地认为 moves(n - 1) 已经算对了小塔的步数。",
        "返回 moves(n - 1) 的两倍，再加 1。",
      ],
      idea: "递归出口是对的，小一号的对了、大一号的也就对，所以更小的调用可以放心用：两趟小塔加一个大盘，T(n) = 2T(n-1) + 1。",
    },
  },
});
