import { define } from "../../../i18n/define.ts";

export const outputText = define({
  en: {
    output: "Output",
    chooseFile: "Choose a file",
    statedDisks: "Disks, if known",
  },
  zh: {
    output: "输出",
    chooseFile: "选择文件",
    statedDisks: "圆盘数（可不填）",
  },
});
