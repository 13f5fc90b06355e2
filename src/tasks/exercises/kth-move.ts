import type { Test } from "../../marking/function/spec.ts";
import { type Peg, tower } from "../../puzzle/position.ts";
import { shortest } from "../../puzzle/solvers/shortest.ts";
import { functionTask, range } from "../function-task.ts";
import type { Task } from "../task.ts";

type Args = [n: number, k: number, source: string, spare: string, goal: string];

function moves(about: string, n: number, ks: readonly number[], pegs = "ABC"): Test<Args>[] {
  const solution = shortest({ from: tower(n, pegs[0] as Peg), to: tower(n, pegs[2] as Peg) });
  return ks.map((k) => {
    const { from, to } = solution.moveAt(BigInt(k - 1));
    return { about, args: [n, k, ...pegs] as Args, returns: from + to };
  });
}

export const kthMove: Task = functionTask<Args>({
  id: "kth-move",
  name: "kth",
  params: ["n", "k", "source", "spare", "goal"],
  example: [3, 5, "A", "B", "C"],
  size: (n) => n,
  tests: [
    ...moves("one disk", 1, [1]),
    ...moves("other pegs", 1, [1], "CAB"),
    ...moves("each move of two disks", 2, range(1, 3)),
    ...moves("each move of three", 3, range(1, 7)),
    ...moves("each step, on other pegs", 4, [3, 8, 13], "BCA"),
    ...moves("the first move and the last", 10, [1, 683, 1023]),
    ...moves("too many moves to list", 30, [2 ** 29, 987_654_321]),
    ...moves("numbers beyond 32 bits", 50, [1, 2 ** 49, 2 ** 49 + 2 ** 33 + 6, 2 ** 50 - 1]),
  ],
  solutions: {
    python: `def kth(n, k, source, spare, goal):
    middle = 2 ** (n - 1)
    if k == middle:  # BASE
        return source + goal
    if k < middle:
        return kth(n - 1, k, source, goal, spare)
    return kth(n - 1, k - middle, spare, source, goal)`,
    javascript: `function kth(n, k, source, spare, goal) {
  const middle = 2 ** (n - 1);
  if (k === middle) return source + goal; // BASE
  if (k < middle) return kth(n - 1, k, source, goal, spare);
  return kth(n - 1, k - middle, spare, source, goal);
}`,
    c: `void kth(int n, long long k, char source, char spare, char goal) {
    long long middle = 1LL << (n - 1);
    if (k == middle) printf("%c%c\\n", source, goal); // BASE
    else if (k < middle) kth(n - 1, k, source, goal, spare);
    else kth(n - 1, k - middle, spare, source, goal);
}`,
    cpp: `string kth(int n, long long k, char source, char spare, char goal) {
    long long middle = 1LL << (n - 1);
    if (k == middle) return {source, goal}; // BASE
    if (k < middle) return kth(n - 1, k, source, goal, spare);
    return kth(n - 1, k - middle, spare, source, goal);
}`,
  },
  wrongAnswers: [
    {
      about: "the first bundle goes to the goal",
      python: `def kth(n, k, a, b, c):
    m = 2 ** (n - 1)
    return a + c if k == m else kth(n - 1, k, a, b, c) if k < m else kth(n - 1, k - m, b, a, c)`,
      javascript: `function kth(n, k, a, b, c) {
  const m = 2 ** (n - 1);
  return k === m ? a + c : k < m ? kth(n - 1, k, a, b, c) : kth(n - 1, k - m, b, a, c) }`,
      fails: "kth(2, 1, 'A', 'B', 'C')",
    },
  ],
  text: {
    en: {
      title: "Move number k",
      statement:
        'Write kth(n, k, source, spare, goal): move k of the shortest solution, counted from 1, such as "AC". Use recursion; n goes up to 50.',
      hints: [
        "The first bundle takes 2ⁿ⁻¹ − 1 moves. Is move k among them, just after them, or later?",
        "The base case: move 2ⁿ⁻¹ is the largest disk's, so the answer is source and then goal.",
        "Else ask only the bundle that holds move k. For the second one, subtract 2ⁿ⁻¹ from k.",
      ],
      idea: "When you know how large each part is, you can skip it unseen: one path down the tree finds any move.",
    },
    zh: {
      title: "第 k 步",
      statement:
        '用递归写出 kth(n, k, source, spare, goal)：最短解法的第 k 步（从 1 数起），写成 "AC" 这样。n 最大是 50。',
      hints: [
        "第一趟小塔要 2ⁿ⁻¹ − 1 步。第 k 步是在这里面，紧接着它，还是在更后面？",
        "递归出口：第 2ⁿ⁻¹ 步搬的是最大的盘，答案就是 source 接上 goal。",
        "否则只去问第 k 步所在的那一趟。如果是第二趟，k 要减去 2ⁿ⁻¹。",
      ],
      idea: "知道每一部分有多大，就可以整块跳过：沿着调用树的一条路走下去，就能找到任何一步。",
    },
  },
});
