import { define } from "../../i18n/define.ts";

export const pickerText = define({
  en: { task: "Task", drawings: "Drawings", otherRules: "Hanoi under other rules" },
  zh: { task: "题目", drawings: "画图", otherRules: "别的规则的汉诺塔" },
});
