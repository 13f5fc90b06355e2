import { functionTask, range } from "../function-task.ts";
import type { Task } from "../task.ts";

export const gcd: Task = functionTask<[number, number]>({
  id: "gcd",
  name: "gcd",
  otherNames: ["hcf", "euclid", "divisor"],
  params: ["a", "b"],
  example: [48, 18],
  size: (a, b) => Math.min(a, b),
  answer: (a, b) => Math.max(0, ...range(1, Math.max(a, b)).filter((by) => a % by === 0 && b % by === 0)),
  builtIns: ["gcd"],
  tests: [
    { about: "the second is 0", args: [1, 0], returns: 1 },
    { about: "the first is 0", args: [0, 1], returns: 1 },
    { about: "both are 1", args: [1, 1], returns: 1 },
    { about: "one is 1", args: [2, 1], returns: 1 },
    { about: "neighbours", args: [2, 3], returns: 1 },
    { about: "one divides the other", args: [2, 4], returns: 2 },
    { about: "0 beside more than 1", args: [5, 0], returns: 5 },
    { about: "the same, the other way round", args: [0, 5], returns: 5 },
    { about: "a divisor that is neither", args: [6, 4], returns: 2 },
    { about: "equal numbers", args: [7, 7], returns: 7 },
    { about: "no common factor", args: [5, 8], returns: 1 },
    { about: "the smaller first", args: [12, 18], returns: 6 },
    { about: "many steps", args: [21, 34], returns: 1 },
    { about: "the larger first", args: [48, 18], returns: 6 },
    { about: "more steps", args: [55, 89], returns: 1 },
    { about: "several common factors", args: [105, 252], returns: 21 },
  ],
  solutions: {
    python: `def gcd(a, b):
    if b == 0:  # BASE
        return a
    return gcd(b, a % b)`,
    javascript: `function gcd(a, b) {
  if (b === 0) return a; // BASE
  return gcd(b, a % b);
}`,
    c: `int gcd(int a, int b) {
    if (b == 0) return a; // BASE
    return gcd(b, a % b);
}`,
  },
  wrongAnswers: [
    {
      about: "a missing return",
      python: `def gcd(a, b):
    if b == 0: return a
    gcd(b, a % b)`,
      javascript: `function gcd(a, b) {
  if (b === 0) return a;
  gcd(b, a % b);
}`,
      fails: "gcd(0, 1)",
      mistake: "missing-return",
      line: 3,
    },
    {
      about: "a wrong base value that shows only further in",
      python: `def gcd(a, b):
    if b == 0: return 1
    return gcd(b, a % b)`,
      javascript: `function gcd(a, b) {
  if (b === 0) return 1;
  return gcd(b, a % b) }`,
      fails: "gcd(2, 4)",
      mistake: "wrong-base",
      line: 2,
    },
  ],
  text: {
    en: {
      title: "Common divisor",
      statement:
        "Write gcd(a, b): the greatest number that divides both, by recursion. Either may be 0: gcd(5, 0) is 5.",
      hints: [
        "Whatever divides a and b also divides the remainder a % b.",
        "The base case: when b is 0, the answer is a.",
        "Otherwise return gcd(b, a % b).",
      ],
      idea: "Smaller need not mean one less: any step will do that is sure to reach the base case.",
    },
    zh: {
      title: "最大公约数",
      statement: "用递归写出 gcd(a, b)：a 和 b 的最大公约数。其中一个可能是 0：gcd(5, 0) 是 5。",
      hints: [
        "a 和 b 的公约数，也一定是余数 a % b 的约数。",
        "递归出口：b 是 0 时，答案就是 a。",
        "否则返回 gcd(b, a % b)。",
      ],
      idea: "“更小”不一定是减 1：只要保证能走到递归出口，怎样变小都行。",
    },
  },
});
