import { define } from "../../../i18n/define.ts";
import type { StepId } from "./plan.ts";

interface StepText {
  readonly title: string;
  /** The question for the class. */
  readonly ask: string;
  /** A sentence for each beat. A stop has its own. */
  readonly says?: readonly string[];
}

const EN: Record<StepId, StepText> = {
  legend: {
    title: "The legend",
    ask: "How long will the monks take? Guess!",
    says: ["Long ago, monks began to move a tower of 64 golden disks."],
  },
  rules: {
    title: "The rules",
    ask: "Why is that move not allowed?",
    says: [
      "The monk wants to put disk 2 on peg C.",
      "One disk at a time, and never a larger on a smaller.",
      "Who will come and move this tower to C?",
    ],
  },
  try: {
    title: "Three disks",
    ask: "Can anyone do it in fewer?",
    says: ["Move the tower to C, and count the moves.", "Seven moves are the fewest."],
  },
  elephant: {
    title: "The elephant",
    ask: "Which peg must stay free, and for whom?",
  },
  bundle: {
    title: "Open the bundle",
    ask: "Where have we seen this small puzzle before?",
  },
  count: {
    title: "Count the moves",
    ask: "Why twice, and why plus one?",
  },
  race: {
    title: "Race",
    ask: "Where should the first disk go?",
    says: [
      "Two at the board. Think from the elephant up.",
      "An odd tower: to the goal. An even tower: to the spare peg.",
    ],
  },
  monks: {
    title: "64 disks",
    ask: "Should we worry about the monks?",
    says: [
      "One move a second, day and night.",
      "Let time fly!",
      "That is about 42 times the age of the universe.",
    ],
  },
  name: {
    title: "Its name",
    ask: "What did we do each time a tower was too tall?",
    says: [
      "Say it in your own words.",
      "Solve a problem by a smaller one of the same kind, until it is easy: that is recursion.",
    ],
  },
};

const ZH: Record<StepId, StepText> = {
  legend: {
    title: "传说",
    ask: "猜一猜，和尚要搬多久？",
    says: ["很久以前，庙里的和尚开始搬一座 64 层的金塔。"],
  },
  rules: {
    title: "规则",
    ask: "这一步为什么不可以？",
    says: ["和尚想把 2 号盘放到 C 柱上。", "一次只搬一个，大盘不能压小盘。", "谁上来把这座塔搬到 C？"],
  },
  try: {
    title: "三个圆盘",
    ask: "还能再少几步吗？",
    says: ["把塔搬到 C，数一数用了几步。", "最少是 7 步。"],
  },
  elephant: {
    title: "大象进冰箱",
    ask: "哪根柱子要空出来？留给谁？",
  },
  bundle: {
    title: "拆开这一捆",
    ask: "这道小题，我们在哪里见过？",
  },
  count: {
    title: "数步数",
    ask: "为什么乘 2？为什么还要加 1？",
  },
  race: {
    title: "比赛",
    ask: "第一个盘该去哪里？",
    says: ["请两位同学上来。从大象想起。", "单数层，先去终点；双数层，先去帮忙的柱子。"],
  },
  monks: {
    title: "64 层",
    ask: "我们需要担心和尚搬完吗？",
    says: ["每秒一步，日夜不停。", "让时间快进！", "这大约是宇宙年龄的 42 倍。"],
  },
  name: {
    title: "它的名字",
    ask: "塔太高的时候，我们每次是怎么办的？",
    says: ["用自己的话说一说。", "把问题变成更小的同一个问题，直到一下就能做出来，这就叫递归。"],
  },
};

export const presenterText = define({
  en: {
    steps: EN,
    minutes: (range: string): string => `minutes ${range}`,
    back: "Back",
    next: "Next",
    finish: "Finish",
    skip: "Skip this step",
    leave: "Leave the lesson",
    anyStop: "Play a level",
    lesson: "The 40-minute lesson",
    recursion: "Recursion",
    badStep: (steps: number): string => `“step” must be a whole number from 1 to ${steps}.`,
  },
  zh: {
    steps: ZH,
    minutes: (range) => `第 ${range} 分钟`,
    back: "上一页",
    next: "下一页",
    finish: "下课",
    skip: "跳过这个环节",
    leave: "退出上课",
    anyStop: "玩一关",
    lesson: "40 分钟的课",
    recursion: "递归",
    badStep: (steps) => `“step”要是 1 到 ${steps} 的整数。`,
  },
});
