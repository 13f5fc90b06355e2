import { define } from "../../i18n/define.ts";
import { counted, grouped, type Whole } from "../../i18n/numbers.ts";

export const watchText = define({
  en: {
    takes: (moves: Whole, time: string): string =>
      `It takes ${counted(moves, "move")}: ${time} at this speed.`,
    rest: (time: string): string => `At this speed the rest takes ${time}.`,
    done: "Finished, in the fewest moves possible.",
    splits: {
      caption: (disks: number): string =>
        `n = ${disks}: the lowest k disks cross on three pegs while the rest are parked.`,
      moves: "Moves",
    },
    searched:
      "From a mixed position on four pegs, no recursion is known to be shortest. A search of all positions found this way.",
    notations: { words: "Words", typescript: "TypeScript", python: "Python" },
  },
  zh: {
    takes: (moves, time) => `一共 ${grouped(moves)} 步，照这个速度需要${time}。`,
    rest: (time) => `照这个速度，还需要${time}。`,
    done: "搬完了，一步也没有浪费。",
    splits: {
      caption: (disks) => `n = ${disks}：上面的先暂放，下面 k 层只用三根柱子搬。`,
      moves: "步数",
    },
    searched: "四根柱子的乱序局面，还没有已知的递归能保证最短。这条路是搜索所有局面找到的。",
    notations: { words: "文字", typescript: "TypeScript", python: "Python" },
  },
});
