import { define } from "../../../../i18n/define.ts";
import type { Peg } from "../../../../puzzle/position.ts";
import type { Step } from "../../../../puzzle/three-steps.ts";

export const bundleText = define({
  en: {
    title: "Open the bundle",
    summary: "Each bundle is the same puzzle again.",
    closed: ({ part }: Step): string =>
      part === 1
        ? "Step 1 opens the fridge door. But a bundle cannot really move: only one disk at a time may!"
        : "Step 3 closes the fridge door. It is a bundle again, so we know what to do.",
    spare: ({ from, to }: Step): string =>
      `Inside is a smaller puzzle: 2 disks from ${from} to ${to}. Tap the peg that is spare now.`,
    notSpare: (peg: Peg, { from }: Step): string =>
      `${peg} is the ${peg === from ? "source" : "goal"} of the small tower. The spare peg is the one left over.`,
    inner: ({ label, part, parent }: Step): string =>
      [
        `Step ${label} opens the small door: get disk 1 out of disk 2's way.`,
        `Step ${label}: disk 2 is the small elephant. Take it to ${parent.to}.`,
        `Step ${label} closes the small door. Where does disk 1 go?`,
      ][part - 1] as string,
    middle: "Step 1 is done, so we are back in the big puzzle. Step 2: put the elephant in!",
    end: "Seven single moves, and you found them with the same three steps, again and again.",

    explore: "Explore",
  },
  zh: {
    title: "拆开这一捆",
    summary: "每一捆，都是一道同样的小题。",
    closed: ({ part }) =>
      part === 1
        ? "第 1 步是打开冰箱门。可是一次只能搬一个圆盘，一整捆其实搬不动呀！"
        : "第 3 步是关上冰箱门。又是一捆，这回我们有办法了。",
    spare: ({ from, to }) => `里面是一道小题：把小塔从 ${from} 搬到 ${to}。哪根柱子来帮忙？`,
    notSpare: (peg, { from }) => `${peg} 柱是小塔的${peg === from ? "起点" : "终点"}。剩下的那根来帮忙。`,
    inner: ({ label, part, parent }) =>
      [
        `第 ${label} 步，打开小门：让 1 号盘给 2 号盘让路。`,
        `第 ${label} 步：2 号盘是小象，把它送到 ${parent.to} 柱。`,
        `第 ${label} 步，关上小门。1 号盘该去哪里？`,
      ][part - 1] as string,
    middle: "第 1 步做完了，回到大题。第 2 步：把大象装进去！",
    end: "一共 7 步，全是用同样的“三步”一层一层拆出来的。",

    explore: "自由探索",
  },
});
