import { define } from "../../i18n/define.ts";
import type { CodeTask } from "../../marking/exercises/tasks.ts";

export const taskNames = define({
  en: {
    task: "Task",
    otherRules: "Hanoi under other rules",
    titles: {
      moves: "Count the moves",
      factorial: "Factorial",
      total: "Add up a list",
      reverse: "Reverse a text",
      gcd: "Common divisor",
      fib: "Fibonacci",
      stairs: "Stairs",
      search: "Binary search",
      permutations: "Permutations",
      sort: "Sorting",
      hanoi: "Tower of Hanoi",
      "kth-move": "Move number k",
      free: "Any program",
    } satisfies Record<CodeTask, string>,
  },
  zh: {
    task: "题目",
    otherRules: "别的规则的汉诺塔",
    titles: {
      moves: "数步数",
      factorial: "阶乘",
      total: "列表求和",
      reverse: "字符串反转",
      gcd: "最大公约数",
      fib: "斐波那契数",
      stairs: "爬楼梯",
      search: "二分查找",
      permutations: "全排列",
      sort: "排序",
      hanoi: "汉诺塔",
      "kth-move": "第 k 步",
      free: "任意程序",
    },
  },
});
