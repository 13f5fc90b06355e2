import { define } from "../../../i18n/define.ts";

export const shelfText = define({
  en: {
    examples: "Run an example",
    own: "Write or paste any program",
    tasks: "Tasks, in order",
    passed: "passed",
  },
  zh: {
    examples: "运行一个示例",
    own: "写下或粘贴任意程序",
    tasks: "按顺序做题",
    passed: "已通过",
  },
});
