import { define } from "../../i18n/define.ts";
import { grouped } from "../../i18n/numbers.ts";

export const pickerText = define({
  en: {
    task: "Task",
    drawings: "Drawings",
    otherRules: "Hanoi under other rules",
    teachers: "Teachers' tasks",
    fromFile: "Open a task file…",
    samples: {
      input: "Input",
      output: "Output",
      call: "Call",
      answer: "Answer",
      nothing: "(nothing)",
      lines: (count: number): string => `… ${grouped(count)} lines in all`,
    },
    unread: "The file could not be read. Check that it is still there, reload, and try again.",
    notHere: "This link is to a task that is not on this device. Open the task's file, or ask for it again.",
  },
  zh: {
    task: "题目",
    drawings: "画图",
    otherRules: "别的规则的汉诺塔",
    teachers: "老师出的题",
    fromFile: "打开题目文件…",
    samples: {
      input: "输入",
      output: "输出",
      call: "调用",
      answer: "答案",
      nothing: "（没有）",
      lines: (count) => `…一共 ${grouped(count)} 行`,
    },
    unread: "文件没有读出来。请确认文件还在，刷新后再试。",
    notHere: "这个链接指向的题目不在这台设备上。请打开题目文件，或者再要一份。",
  },
});
