import { define } from "../../../i18n/define.ts";

export const outputText = define({
  en: {
    output: "Output",
    chooseFile: "Choose a file",
    statedDisks: "Disks, if known",
    goal: "Goal",
    anyGoal: "Any",
  },
  zh: {
    output: "输出",
    chooseFile: "选择文件",
    statedDisks: "圆盘数（可不填）",
    goal: "终点",
    anyGoal: "不限",
  },
});
