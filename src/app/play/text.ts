import type { Best } from "../../game/records.ts";
import { define } from "../../i18n/define.ts";
import { clockTime, counted } from "../../i18n/numbers.ts";

import type { Peg } from "../../puzzle/position.ts";

export const playText = define({
  en: {
    hint: "Hint",
    solve: "Solve",
    noRecord: "With help: no record",
    howTo: " Tap a peg, then another.",
    solving: "Solving by the shortest way. Touch a peg to take over.",
    paused: "Your turn. Or press Solve to go on.",
    best: ({ moves, time }: Best): string => `Best: ${counted(moves, "move")}, ${clockTime(time)}`,
    wrapped: "Where should the bundle go? Tap a peg. This counts as help.",
    bundleMoves: "The bundle moves itself, one disk at a time.",
    otherPeg: (peg: Peg, goal: Peg): string =>
      `A whole tower, well done! But this is ${peg}, and its home is ${goal}.`,
    stuck: "This one is tricky. A short level shows the trick.",
    extra: (moves: number): string =>
      moves === 0 ? " Nobody can do it in fewer." : ` It can be done in ${moves} fewer.`,
    helped: " A game with help sets no record.",
    record: " A new record!",
    review: "Review",
    pause: "Pause",
  },
  zh: {
    hint: "提示",
    solve: "自动",
    noRecord: "有提示，不计纪录",
    howTo: "点一根柱子拿起，再点另一根放下。",
    solving: "正在按最少的步数自动完成。点一下柱子就换你来。",
    paused: "轮到你了。也可以按“自动”继续。",
    best: ({ moves, time }) => `纪录：${moves} 步，${clockTime(time)}`,
    wrapped: "这一捆要去哪里？点一根柱子。这也算用了提示。",
    bundleMoves: "这一捆正在一个一个地搬过去。",
    otherPeg: (peg, goal) => `整座塔都搬过来了，真棒！不过这里是 ${peg} 柱，家在 ${goal} 柱。`,
    stuck: "这道题有点难。有一个小关卡，能教你窍门。",
    extra: (moves) => (moves === 0 ? "这就是最少的步数。" : `还可以再少 ${moves} 步。`),
    helped: "用过提示或自动，不计入纪录。",
    record: "新纪录！",
    review: "复盘",
    pause: "暂停",
  },
});
