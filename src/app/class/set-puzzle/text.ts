import { define } from "../../../i18n/define.ts";
import { counted } from "../../../i18n/numbers.ts";

export const setPuzzleText = define({
  en: {
    arrange: "Move the top disks anywhere: here they sort themselves by size.",
    ends: { from: "Start", to: "Goal" },
    takes: (moves: bigint): string => `The shortest solution takes ${counted(moves, "move")}.`,
    qr: "QR code of the link",
    playIt: "Play it",
    raceIt: "Race it",
  },
  zh: {
    arrange: "随意移动最上面的圆盘，在这里它们会自己按大小排好。",
    ends: { from: "开局", to: "目标" },
    takes: (moves) => `这道题最少要 ${moves} 步。`,
    qr: "链接的二维码",
    playIt: "去玩",
    raceIt: "去比赛",
  },
});
