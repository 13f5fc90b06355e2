import { define } from "../../../i18n/define.ts";
import { counted, grouped } from "../../../i18n/numbers.ts";

export const statementText = define({
  en: {
    hint: { first: "Hint", next: "Another hint", hide: "Hide hints" },
    next: "Next task",
    growth: {
      calls: (calls: number): string => counted(calls, "call"),
      depth: (depth: number): string => `depth ${grouped(depth)}`,
      name: "How calls and depth grow with n",
    },
  },
  zh: {
    hint: { first: "提示", next: "再提示", hide: "收起提示" },
    next: "下一题",
    growth: {
      calls: (calls) => `调用 ${grouped(calls)} 次`,
      depth: (depth) => `深度 ${grouped(depth)}`,
      name: "调用次数和深度怎样随 n 增长",
    },
  },
});
