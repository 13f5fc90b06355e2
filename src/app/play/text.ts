import type { Best } from "../../game/records.ts";
import { define } from "../../i18n/define.ts";
import { clockTime, counted } from "../../i18n/numbers.ts";

export const playText = define({
  en: {
    hint: "Hint",
    moreHint: "More",
    showMove: "Show me",
    solve: "Solve",
    shuffle: "Shuffle",
    fullTower: "Back to the full tower",
    howTo: " Tap a peg, then another.",
    solving: "Solving by the shortest way. Touch a peg to take over.",
    paused: "Your turn. Or press Solve to go on.",
    best: ({ moves, time }: Best): string => `Best: ${counted(moves, "move")}, ${clockTime(time)}`,
    stars: (stars: number): string => `${stars} of 3 stars`,
    praise: ["Now you try!", "You did it!", "Well done!", "Perfect!"],
    extra: (moves: number): string =>
      moves === 0 ? " Nobody can do it in fewer." : ` It can be done in ${moves} fewer.`,
    helped: " A game with help sets no record.",
    record: " A new record!",
    nextSize: (disks: number): string => `Next: ${disks} disks`,
    again: "Play again",
    review: "Review",
    pause: "Pause",
  },
  zh: {
    hint: "提示",
    moreHint: "再提示",
    showMove: "指给我看",
    solve: "自动",
    shuffle: "打乱",
    fullTower: "回到完整的塔",
    howTo: "点一根柱子拿起，再点另一根放下。",
    solving: "正在按最少的步数自动完成。点一下柱子就换你来。",
    paused: "轮到你了。也可以按“自动”继续。",
    best: ({ moves, time }) => `纪录：${moves} 步，${clockTime(time)}`,
    stars: (stars) => `得到 ${stars} 颗星，满分 3 颗`,
    praise: ["你也来试试！", "你做到了！", "真不错！", "太棒了！"],
    extra: (moves) => (moves === 0 ? "这就是最少的步数。" : `还可以再少 ${moves} 步。`),
    helped: "用过提示或自动，不计入纪录。",
    record: "新纪录！",
    nextSize: (disks) => `挑战 ${disks} 个圆盘`,
    again: "再玩一次",
    review: "复盘",
    pause: "暂停",
  },
});
