import { define } from "../../../i18n/define.ts";
import { counted } from "../../../i18n/numbers.ts";
import type { Blank, Blanks } from "./choices.ts";

type Choice = NonNullable<Blanks[Blank]>;

/** In `lines`, a blank stands wherever its name is in braces. */
export const blanksText = define({
  en: {
    unfilled: (blanks: number): string => `${counted(blanks, "blank")} to fill in first.`,
    lines: {
      start: "hanoi: to move n disks",
      base: "When {stopAt} just {base}",
      first: "1. hanoi moves n − 1 disks {firstFrom} → {firstTo}",
      move: "2. Move disk n {moveFrom} → {moveTo}",
      second: "3. hanoi moves n − 1 disks {secondFrom} → {secondTo}",
      top: "Start with the whole tower: “from” is A, “to” is C.",
    },
    names: {
      stopAt: "Base case: when",
      base: "Base case: what to do",
      firstFrom: "First call: from",
      firstTo: "First call: to",
      moveFrom: "Move: from",
      moveTo: "Move: to",
      secondFrom: "Second call: from",
      secondTo: "Second call: to",
    } satisfies Record<Blank, string>,
    choices: {
      1: "n is 1",
      0: "n is 0",
      never: "(never)",
      move: "move the disk",
      nothing: "do nothing",
      from: "from",
      spare: "spare",
      to: "to",
    } satisfies Record<Choice, string>,
  },
  zh: {
    unfilled: (blanks) => `还有 ${blanks} 个空没有选。`,
    lines: {
      start: "hanoi：搬 n 个圆盘",
      base: "如果 {stopAt} 就 {base}",
      first: "1. 调用 hanoi 搬 n − 1 个盘 {firstFrom} → {firstTo}",
      move: "2. 搬 n 号盘 {moveFrom} → {moveTo}",
      second: "3. 调用 hanoi 搬 n − 1 个盘 {secondFrom} → {secondTo}",
      top: "从整座塔开始：起点是 A，终点是 C。",
    },
    names: {
      stopAt: "递归出口：条件",
      base: "递归出口：做什么",
      firstFrom: "第一次调用：从哪里",
      firstTo: "第一次调用：到哪里",
      moveFrom: "搬圆盘：从哪里",
      moveTo: "搬圆盘：到哪里",
      secondFrom: "第二次调用：从哪里",
      secondTo: "第二次调用：到哪里",
    },
    choices: {
      1: "n 是 1",
      0: "n 是 0",
      never: "（从不）",
      move: "直接搬过去",
      nothing: "什么也不做",
      from: "起点",
      spare: "中转",
      to: "终点",
    },
  },
});
