import { define } from "../../i18n/define.ts";

export const codeText = define({
  en: {
    title: "Write your own recursion",
    ways: "Ways in",
    toClass: "The class",
    fileGone: "This link was to a pupil's file, which is not kept. Open it again from Class → Marking.",
    modes: { blanks: "Blanks", python: "Python", javascript: "JavaScript", output: "Output" },
    paste: "For C, C++, Java and the rest: paste what your program printed, or drop the file here.",
    waiting: {
      board: "Your program will run on this board.",
      tree: "Press Run, and every call is drawn here.",
    },
    run: "Run",
    stop: "Stop",
    loading: "Loading the engine…",
    running: "Running…",
  },
  zh: {
    title: "自己写递归",
    ways: "方式",
    toClass: "全班",
    fileGone: "这个链接指向一份学生作业，作业不会被保存。请从“课堂 → 批改”重新打开。",
    modes: { blanks: "填空", python: "Python", javascript: "JavaScript", output: "输出" },
    paste: "C、C++、Java 等语言：把程序的输出粘贴到这里，或者把文件拖进来。",
    waiting: { board: "你的程序会在这里运行。", tree: "按“运行”，每一次调用都会画在这里。" },
    run: "运行",
    stop: "停止",
    loading: "正在加载运行环境…",
    running: "正在运行…",
  },
});
