import { define } from "../../../i18n/define.ts";
import { counted } from "../../../i18n/numbers.ts";

export const setPuzzleText = define({
  en: {
    arrange: "Move the top disks anywhere: here they sort themselves by size.",
    ends: { from: "Start", to: "Goal" },
    takes: (moves: bigint): string => `The shortest solution takes ${counted(moves, "move")}.`,
    link: "Link",
    qr: "QR code of the link",
    snippet: "Embed snippet",
    copy: (what: string): string => `Copy: ${what}`,
    copied: "Copied.",
    copyByHand: "It is selected. Copy it with Ctrl+C.",
    playIt: "Play it",
    raceIt: "Race it",
    localOnly:
      "This address works only on this computer. For other devices, use the hosted app or “hanoi serve --host 0.0.0.0”.",
  },
  zh: {
    arrange: "随意移动最上面的圆盘，在这里它们会自己按大小排好。",
    ends: { from: "开局", to: "目标" },
    takes: (moves) => `这道题最少要 ${moves} 步。`,
    link: "链接",
    qr: "链接的二维码",
    snippet: "嵌入代码",
    copy: (what) => `复制${what}`,
    copied: "已复制。",
    copyByHand: "已选中，请按 Ctrl+C 复制。",
    playIt: "去玩",
    raceIt: "去比赛",
    localOnly: "这个地址只在本机有效。要给其他设备用，请用网站版，或者运行“hanoi serve --host 0.0.0.0”。",
  },
});
