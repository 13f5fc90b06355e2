import { define } from "../../../i18n/define.ts";
import { counted, grouped } from "../../../i18n/numbers.ts";

export const statementText = define({
  en: {
    hint: { first: "Hint", next: "Another hint", hide: "Hide hints" },
    next: "Next task",
    examples: "Examples",
    open: {
      title: "Open a teacher's task",
      how: "Choose the file that your teacher gave you, or drop it here.",
      choose: "Choose the file",
      back: "Back",
    },
    handIn: {
      title: "Hand in",
      name: "Your name",
      needsName: "Type your name, so that your teacher knows whose work this is.",
      how: "Give your teacher the file, or paste the link in a chat. Both hold the program as it is now.",
      file: "Download the file",
      tooLong: "This program is too long for a link. Hand in the file.",
      notYours: "The program that is shown is not the one under Mine.",
    },
    growth: {
      calls: (calls: number): string => counted(calls, "call"),
      depth: (depth: number): string => `depth ${grouped(depth)}`,
      name: "How calls and depth grow with n",
    },
  },
  zh: {
    hint: { first: "提示", next: "再提示", hide: "收起提示" },
    next: "下一题",
    examples: "样例",
    open: {
      title: "打开老师出的题",
      how: "选择老师发给你的文件，或者把它拖到这里。",
      choose: "选择文件",
      back: "返回",
    },
    handIn: {
      title: "交作业",
      name: "你的姓名",
      needsName: "请写上姓名，老师才知道这是谁的作业。",
      how: "把文件交给老师，或者把链接贴到聊天里。两者装的都是现在这个程序。",
      file: "下载文件",
      tooLong: "这个程序太长，链接里装不下。请交文件。",
      notYours: "现在显示的不是“我的”里的程序。",
    },
    growth: {
      calls: (calls) => `调用 ${grouped(calls)} 次`,
      depth: (depth) => `深度 ${grouped(depth)}`,
      name: "调用次数和深度怎样随 n 增长",
    },
  },
});
