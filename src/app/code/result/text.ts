import { define } from "../../../i18n/define.ts";
import { counted, grouped } from "../../../i18n/numbers.ts";

export const resultText = define({
  en: {
    asRun: "The lines that ran",
    printed: "What the program printed",
    more: (characters: number): string => `… and ${counted(characters, "more character")}`,
    howRead: "How the moves were read",
    cutShort: (moves: number): string =>
      `The whole list was judged, but the board replays at most ${grouped(moves)} moves.`,
    tooTall: (disks: number): string => `The board shows at most ${disks} disks.`,
  },
  zh: {
    asRun: "运行的代码",
    printed: "程序的输出",
    more: (characters) => `……后面还有 ${grouped(characters)} 个字符`,
    howRead: "这些步骤是怎样读出来的",
    cutShort: (moves) => `全部步骤都检查过了，但最多只回放 ${grouped(moves)} 步。`,
    tooTall: (disks) => `最多只能画出 ${disks} 个圆盘。`,
  },
});
