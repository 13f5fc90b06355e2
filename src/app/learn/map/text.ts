import { define } from "../../../i18n/define.ts";
import type { Part } from "../../../path/trail.ts";

export const mapText = define({
  en: {
    title: "The path",
    parts: {
      moves: "First moves",
      tell: "Tell the elephant",
      fridge: "The fridge",
      block: "The block that uses itself",
      worlds: "Not only towers",
      studio: "Make your own",
      ahead: "Think ahead",
      rules: "New rules",
    } satisfies Record<Part, string>,
    side: (part: string): string => `Side trail: ${part}`,
    stars: (stars: number): string => `Stars: ${stars}`,
    goOn: "Continue",
    planted: "My drawing",
    daily: "Today's puzzle",
    dailyDone: "Solved today",
    parents: "For parents",
    pinyin: "Pinyin",
    toCode: "On to Code",
  },
  zh: {
    title: "闯关地图",
    parts: {
      moves: "搬一搬",
      tell: "指挥大象",
      fridge: "大象进冰箱",
      block: "会用自己的积木",
      worlds: "不只是塔",
      studio: "做自己的",
      ahead: "往后想几步",
      rules: "换规则",
    },
    side: (part) => `小路：${part}`,
    stars: (stars) => `一共 ${stars} 颗星`,
    goOn: "继续",
    planted: "我的画",
    daily: "今天的题",
    dailyDone: "今天做完了",
    parents: "给家长",
    pinyin: "拼音",
    toCode: "去编程",
  },
});
