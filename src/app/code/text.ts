import { define } from "../../i18n/define.ts";

export const codeText = define({
  en: {
    title: "Write your own recursion",
    shelf: "Examples and tasks",
    ways: "Ways in",
    toClass: "The class",
    openingFile: "Opening the pupil's file…",
    openingTask: "Opening the task…",
    fileGone:
      "This link is to a pupil's file that is not in your table in Class → Marking. The table was cleared, could not be saved, or belongs to another learner or browser.",
    modes: { blanks: "Blanks", output: "Output" },
    paste: "For Java, Pascal and the rest: paste what your program printed, or drop the file here.",
    waiting: {
      board: "Your program will run on this board.",
      drawing: "Press Run, and your drawing is laid over this one.",
      tree: "Press Run, and every call is drawn here.",
    },
    run: "Run",
    stop: "Stop",
    loading: "Loading the engine…",
    running: "Running…",
  },
  zh: {
    title: "自己写递归",
    shelf: "示例和题目",
    ways: "方式",
    toClass: "全班",
    openingFile: "正在打开学生作业…",
    openingTask: "正在打开题目…",
    fileGone: "你的“课堂 → 批改”里没有这份作业。批改表可能已经清空、没能保存，或者在别人名下、别的浏览器里。",
    modes: { blanks: "填空", output: "输出" },
    paste: "Java、Pascal 等语言：把程序的输出粘贴到这里，或者把文件拖进来。",
    waiting: {
      board: "你的程序会在这里运行。",
      drawing: "按“运行”，你画的图会叠在这幅图上。",
      tree: "按“运行”，每一次调用都会画在这里。",
    },
    run: "运行",
    stop: "停止",
    loading: "正在加载运行环境…",
    running: "正在运行…",
  },
});
