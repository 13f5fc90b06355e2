import { define } from "../../../../i18n/define.ts";
import { counted } from "../../../../i18n/numbers.ts";
import type { Task } from "../../../../puzzle/three-steps.ts";

export const computerText = define({
  en: {
    title: "Be the computer",
    summary: "The three steps become a function, and you run it.",
    intro: "Give the three steps a name, hanoi, and they are a function. To use it is to “call” it.",
    start: ({ disks, from, to }: Task): string =>
      `You are the computer. The first call must take ${disks} disks from ${from} to ${to}.`,
    predict: (caller: string, step: number, disks: number): string =>
      `At step ${step}, ${caller} calls a new copy for ${counted(disks, "disk")}. Between which pegs? Tap one, then the other.`,
    base: (call: string): string => `${call} has just one disk, so it needs no help. Make its move.`,
    middle: (call: string): string => `${call} goes on where it waited, at step 2. Make its move.`,
    baseWrong: ({ from, to }: Task): string =>
      `This copy has its own pegs: its source is ${from}, its goal ${to}.`,
    resumes: (call: string): string => `${call} is done. Which call goes on now?`,
    finished: "That call is finished, and never runs again. Who is waiting for it?",
    stillWaiting: "That one must wait a little longer. A call goes back to the one that made it.",
    end: "The first call is done, and nobody waits. You ran a recursive program!",
    watch: "See it in Watch",
  },
  zh: {
    title: "我来当电脑",
    summary: "三步变成一个函数，由你来运行。",
    intro: "给这三步起个名字叫 hanoi，它就成了一个函数。用它一次，叫作“调用”一次。",
    start: ({ disks, from, to }) => `现在你就是电脑。第一次调用，要把 ${disks} 层从 ${from} 搬到 ${to}。`,
    predict: (caller, step, disks) =>
      `${caller} 到了第 ${step} 步，要叫一个分身搬 ${disks} 层。从哪根柱子搬到哪根？依次点一下。`,
    base: (call) => `${call} 只有一层，不用再叫分身。替它搬吧。`,
    middle: (call) => `${call} 从等待的地方接着做第 2 步。替它搬吧。`,
    baseWrong: ({ from, to }) => `这个分身有自己的柱子：起点是 ${from}，终点是 ${to}。`,
    resumes: (call) => `${call} 做完了。现在轮到哪次调用接着做？`,
    finished: "这次调用已经结束，不会再动了。是谁在等它呢？",
    stillWaiting: "它还得再等一等。谁叫来的分身，做完就回到谁那里。",
    end: "第一次调用也做完了，没有谁在等了。你亲手运行了一个递归程序！",
    watch: "去看电脑运行",
  },
});
