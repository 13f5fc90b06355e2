import { define } from "../../i18n/define.ts";

/** The words of the parts that load on demand. */
export const laterText = define({
  en: {
    toLevel: "Learn it",
    praise: ["Now you try!", "You did it!", "Well done!", "Perfect!"],
    nextSize: (disks: number): string => `Next: ${disks} disks`,
    again: "Play again",
  },
  zh: {
    toLevel: "去学学",
    praise: ["你也来试试！", "你做到了！", "真不错！", "太棒了！"],
    nextSize: (disks) => `挑战 ${disks} 个圆盘`,
    again: "再玩一次",
  },
});
