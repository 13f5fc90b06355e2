import { define } from "../../../i18n/define.ts";
import { counted, grouped } from "../../../i18n/numbers.ts";

export const taskText = define({
  en: {
    underRules: (goal: string, summary: string): string =>
      `Move n disks from A to ${goal}. ${summary} Call move(source, goal), or paste a whole program.`,
    free: "Write or paste any recursive program, press Run, and step through its calls.",
    hint: { first: "Hint", next: "Another hint", hide: "Hide hints" },
    passed: (tests: number): string => `Right for all ${tests} tests`,
    failed: "Not right yet",
    smallest: "The smallest test that fails:",
    expected: "expected",
    but: ",",
    got: "got",
    noAnswer: "no answer",
    ownLines: "The function is right, but the lines outside it did not run to their end.",
    next: "Next task",
    growth: {
      calls: (calls: number): string => counted(calls, "call"),
      depth: (depth: number): string => `depth ${grouped(depth)}`,
      name: "How calls and depth grow with n",
    },
  },
  zh: {
    underRules: (goal, summary) =>
      `把 n 个圆盘从 A 搬到 ${goal}。${summary}可以调用 move(起点, 终点)，也可以粘贴完整的程序。`,
    free: "写下或者粘贴任意一个递归程序，按“运行”，再一步一步看它的调用。",
    hint: { first: "提示", next: "再提示", hide: "收起提示" },
    passed: (tests) => `${tests} 组测试全部通过`,
    failed: "还不对",
    smallest: "没通过的最小一组测试：",
    expected: "应该是",
    but: "，",
    got: "得到的是",
    noAnswer: "没有结果",
    ownLines: "函数是对的，但函数外面的几行没有运行完。",
    next: "下一题",
    growth: {
      calls: (calls) => `调用 ${grouped(calls)} 次`,
      depth: (depth) => `深度 ${grouped(depth)}`,
      name: "调用次数和深度怎样随 n 增长",
    },
  },
});
