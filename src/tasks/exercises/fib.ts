import { functionTask, range, testsOf } from "../function-task.ts";
import type { Task } from "../task.ts";

const answer = (n: number): number =>
  range(1, n).reduce<[number, number]>(([now, next]) => [next, now + next], [0, 1])[0];

export const fib: Task = functionTask<[number]>({
  id: "fib",
  name: "fib",
  params: ["n"],
  example: [4],
  size: (n) => n,
  answer,
  tests: [
    { about: "the first base case", args: [0], returns: 0 },
    { about: "the second base case", args: [1], returns: 1 },
    ...testsOf("each n that is quick with nothing remembered", range(2, 15), answer),
  ],
  solutions: {
    python: `def fib(n):
    if n < 2:  # BASE
        return n
    return fib(n - 1) + fib(n - 2)`,
    javascript: `function fib(n) {
  if (n < 2) return n; // BASE
  return fib(n - 1) + fib(n - 2);
}`,
    c: `int fib(int n) {
    if (n < 2) return n; // BASE
    return fib(n - 1) + fib(n - 2);
}`,
  },
  wrongAnswers: [
    {
      about: "a wrong base value",
      python: `def fib(n):
    if n < 2: return 1
    return fib(n - 1) + fib(n - 2)`,
      javascript: `function fib(n) {
  if (n < 2) return 1;
  return fib(n - 1) + fib(n - 2) }`,
      fails: "fib(0)",
      mistake: "wrong-base",
      line: 2,
    },
  ],
  text: {
    en: {
      title: "Fibonacci",
      statement:
        "Each Fibonacci number is the sum of the two before it: 0, 1, 1, 2, 3, 5… Write fib(n) by recursion; fib(0) is 0.",
      hints: [
        "This time one call needs the answers of two smaller calls.",
        "So the base case must cover two sizes: fib(0) is 0, and fib(1) is 1.",
        "Otherwise return fib(n - 1) + fib(n - 2).",
      ],
      idea: "An answer can rest on two smaller ones, and unless they are remembered or passed along, the same calls come again and again.",
    },
    zh: {
      title: "斐波那契数",
      statement: "斐波那契数列里，每个数是前两个数的和：0、1、1、2、3、5……用递归写出 fib(n)，fib(0) 是 0。",
      hints: [
        "这一次，一个调用要用到两个更小的调用的结果。",
        "所以递归出口要管两种情况：fib(0) 是 0，fib(1) 是 1。",
        "否则返回 fib(n - 1) + fib(n - 2)。",
      ],
      idea: "一个答案可以来自两个更小的答案；如果不把它们记下来或传下去，同样的调用就会一再出现。",
    },
  },
});
