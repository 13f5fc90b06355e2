import { functionTask, range, testsOf } from "../function-task.ts";
import type { Task } from "../task.ts";

const answer = (n: number): number => range(1, n).reduce((product, factor) => product * factor, 1);

export const factorial: Task = functionTask<[number]>({
  id: "factorial",
  name: "factorial",
  params: ["n"],
  example: [4],
  size: (n) => n,
  answer,
  builtIns: ["factorial", "prod"],
  tests: [
    { about: "the empty product", args: [0], returns: 1 },
    ...testsOf("each n whose result JavaScript holds exactly", range(1, 18), answer),
  ],
  solutions: {
    python: `def factorial(n):
    if n == 0:  # BASE
        return 1
    return n * factorial(n - 1)`,
    javascript: `function factorial(n) {
  if (n === 0) return 1; // BASE
  return n * factorial(n - 1);
}`,
    c: `long long factorial(int n) {
    if (n == 0) return 1; // BASE
    return n * factorial(n - 1);
}`,
  },
  wrongAnswers: [
    {
      about: "no base case",
      python: `def factorial(n):
    return n * factorial(n - 1)`,
      javascript: `function factorial(n) {
  return n * factorial(n - 1) }`,
      fails: "factorial(0)",
      mistake: "never-stops",
    },
    {
      about: "a base case that 0 passes by",
      python: `def factorial(n):
    return 1 if n == 1 else n * factorial(n - 1)`,
      javascript: `const factorial = (n) => (n === 1 ? 1 : n * factorial(n - 1));`,
      fails: "factorial(0)",
      mistake: "misses-base",
    },
  ],
  text: {
    en: {
      title: "Factorial",
      statement: "Write factorial(n): 1 × 2 × … × n, by recursion. factorial(0) is 1.",
      hints: [
        "1 × 2 × 3 × 4 is (1 × 2 × 3) × 4. The part in brackets is a smaller factorial.",
        "The base case is the one that needs no call: when n is 0, return 1.",
        "Otherwise return n times factorial(n - 1).",
      ],
      idea: "Each call has its own n, and every chain of calls ends in the base case, which is why the smaller call can be trusted.",
    },
    zh: {
      title: "阶乘",
      statement: "用递归写出 factorial(n)：1 × 2 × … × n。factorial(0) 是 1。",
      hints: [
        "1 × 2 × 3 × 4 就是 (1 × 2 × 3) × 4，括号里是一个更小的阶乘。",
        "递归出口就是不用再调用的情况：n 是 0 时，返回 1。",
        "否则返回 n 乘以 factorial(n - 1)。",
      ],
      idea: "每次调用都有自己的 n，一路调用下去总会到达递归出口，所以更小的调用可以放心用。",
    },
  },
});
