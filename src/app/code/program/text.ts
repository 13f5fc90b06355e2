import { define } from "../../../i18n/define.ts";

export const programText = define({
  en: {
    program: "Program",
    input: {
      name: "Input",
      ours: "Leave empty, and we answer its questions",
      yours: "The program runs once, with these answers.",
      reset: "Answer for me",
    },
    shown: "Which program",
    programs: { draft: "Mine", starter: "Starter", solution: "Solution" },
    leaveEditor: "Tab indents. Press Esc, then Tab, to leave the editor.",
    comments: {
      base: "Base case: one disk needs no help.",
      steps: {
        away: "1. Move n - 1 disks to the spare peg.",
        across: "2. Move disk n: move(source, goal)",
        back: "3. Move n - 1 disks onto it.",
      },
      prompt: "How many disks? ",
    },
  },
  zh: {
    program: "程序",
    input: {
      name: "输入",
      ours: "不填的话，程序的提问由我们回答",
      yours: "程序只运行一次，用的就是这些回答。",
      reset: "替我回答",
    },
    shown: "显示哪个程序",
    programs: { draft: "我的", starter: "模板", solution: "答案" },
    leaveEditor: "Tab 键用来缩进。先按 Esc 再按 Tab，可以离开编辑器。",
    comments: {
      base: "递归出口：只有一个盘，直接搬。",
      steps: {
        away: "1. 把 n - 1 个盘搬到中转柱 spare。",
        across: "2. 搬 n 号盘：move(source, goal)",
        back: "3. 把 n - 1 个盘盖回去。",
      },
      prompt: "几个圆盘？",
    },
  },
});
