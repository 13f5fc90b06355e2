import { define } from "../../../i18n/define.ts";

export const outputText = define({
  en: {
    output: "Output",
    chooseFile: "Choose a file",
    statedDisks: "Disks, if known",
    goal: "Goal",
    anyGoal: "Any",
    putAway: "Put the file away",
    onlyStart: "Its start is shown, and all of it is judged.",
    unreadable: (name: string): string => `${name} could not be read. It may be a folder.`,
    changed: "The file has changed or moved since it was chosen. Choose it again.",
  },
  zh: {
    output: "输出",
    chooseFile: "选择文件",
    statedDisks: "圆盘数（可不填）",
    goal: "终点",
    anyGoal: "不限",
    putAway: "不用这个文件了",
    onlyStart: "这里只显示开头，检查的是全部。",
    unreadable: (name) => `${name} 读不出来，它可能是个文件夹。`,
    changed: "选好之后，这个文件被改动或者移走了。请重新选一次。",
  },
});
