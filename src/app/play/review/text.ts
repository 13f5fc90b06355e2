import { define } from "../../../i18n/define.ts";
import { counted } from "../../../i18n/numbers.ts";
import type { Gain } from "../../../puzzle/review.ts";

const GAINS_EN = { closer: "closer", level: "no gain", further: "further" };
const GAINS_ZH = { closer: "更近了", level: "没有进展", further: "更远了" };

export const reviewText = define({
  en: {
    title: "Review",
    back: "Back to the game",
    gains: GAINS_EN,
    perfect: "Every move brought you closer. Play it back and see.",
    intro: (detours: number): string => `${counted(detours, "move")} did not bring you closer.`,
    marked: (move: number, gain: Gain, left: number): string =>
      `Move ${move}: ${GAINS_EN[gain]}. ${counted(left, "move")} to go.`,
    firstDetour: "First detour",
    detour: (played: string, better: string, reason: string): string =>
      `You played ${played}, but ${better} is better. ${reason}`,
    because: (disk: number): string => ` Disk ${disk} moves first.`,
    retry: "Try again from here",
    chart: "Fewest moves left, after each move",
    map: "The map of all positions",
    mapNote: "Each dot is a position, and each line is a move.",
    yours: "your way",
    shortest: "shortest way",
  },
  zh: {
    title: "复盘",
    back: "回到游戏",
    gains: GAINS_ZH,
    perfect: "每一步都离目标更近。回放看看吧。",
    intro: (detours) => `有 ${detours} 步走了弯路。`,
    marked: (move, gain, left) => `第 ${move} 步：${GAINS_ZH[gain]}。还差 ${left} 步。`,
    firstDetour: "第一处弯路",
    detour: (played, better, reason) => `你走了 ${played}，走 ${better} 更好。${reason}`,
    because: (disk) => `要先动 ${disk} 号盘。`,
    retry: "从这里再试",
    chart: "每走一步，最少还差几步",
    map: "所有局面的地图",
    mapNote: "一个点是一种局面，一条线是一步。",
    yours: "你走的路",
    shortest: "最短的路",
  },
});
