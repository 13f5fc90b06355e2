import { define } from "../../i18n/define.ts";
import { grouped, type Whole } from "../../i18n/numbers.ts";
import type { Hop } from "../../puzzle/position.ts";

/** Some disks, all from one peg to another: `size` and those above `parked`. */
export type Transfer = Hop & { readonly size: number; readonly parked: number };

export const exportText = define({
  en: {
    save: "Save a picture",
    share: "Share",
    board: "The board",
    tree: "The call tree",
    data: "The data",
    drawing: "The drawing",
    growth: "Its growth",
    grows: "From the first stroke to the last, in a loop.",
    withCode: "With the code beside the drawing, the tree or the data",
    playback: "Playback",
    outline: "The outline",
    saveAs: (what: string, format: string): string => `${what}: save as ${format}`,
    now: "As it is now.",
    moves: (start: Whole, end: Whole, most: Whole): string =>
      `Moves ${grouped(start)} to ${grouped(end)}, in a loop. At most ${most} moves.`,
    steps: (start: Whole, end: Whole, most: Whole): string =>
      `Steps ${grouped(start)} to ${grouped(end)}, in a loop. At most ${most} steps.`,
    zip: (most: number): string => `A zip with its pictures. At most ${most} steps.`,
    working: "Drawing…",
    stop: "Stop",
    failed: "The browser could not draw this picture. Try SVG, or a smaller run.",
    post: {
      transfer: ({ size, parked, from, to }: Transfer): string =>
        `Move ${size - parked === 1 ? `disk ${size}` : parked > 0 ? `disks ${parked + 1}–${size}` : `${size} disks`} from ${from} to ${to}`,
      illegal: "A move that breaks the rules",
      run: "The steps",
      start: "The board at the start",
      tree: "The call tree",
      after: (label: string): string => `The board after step ${label}`,
      cut: (most: number): string => `An outline holds at most ${most} steps, so the rest are left out.`,
    },
  },
  zh: {
    save: "保存图片",
    share: "分享",
    board: "局面",
    tree: "调用树",
    data: "数据",
    drawing: "图画",
    growth: "画的过程",
    grows: "从第一笔到最后一笔，循环播放。",
    withCode: "在图画、调用树或数据旁边附上代码",
    playback: "动画",
    outline: "分步大纲",
    saveAs: (what, format) => `${what}：存为 ${format}`,
    now: "现在的样子。",
    moves: (start, end, most) => `第 ${grouped(start)} 到 ${grouped(end)} 步，循环播放。最多 ${most} 步。`,
    steps: (start, end, most) => `第 ${grouped(start)} 到 ${grouped(end)} 步，循环播放。最多 ${most} 步。`,
    zip: (most) => `连同配图打包成 zip。最多 ${most} 步。`,
    working: "正在画…",
    stop: "停止",
    failed: "浏览器画不出这张图。请改存 SVG，或者换一个小一点的例子。",
    post: {
      transfer: ({ size, parked, from, to }) =>
        `把 ${size - parked === 1 ? `${size} 号盘` : parked > 0 ? `${parked + 1}–${size} 号盘` : `${size} 层塔`}从 ${from} 搬到 ${to}`,
      illegal: "犯规的一步",
      run: "步骤",
      start: "开始时的局面",
      tree: "调用树",
      after: (label) => `第 ${label} 步之后的局面`,
      cut: (most) => `大纲最多 ${most} 步，其余的没有列出。`,
    },
  },
});
