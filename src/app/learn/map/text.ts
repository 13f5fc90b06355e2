import { define } from "../../../i18n/define.ts";
import type { Chapter } from "../../../path/levels.ts";

export const mapText = define({
  en: {
    title: "The path",
    chapters: {
      moves: "First moves",
      elephant: "The elephant",
      bundles: "Bundles",
      next: "What comes next?",
      tiles: "Teach the elephant",
      rules: "New rules",
    } satisfies Record<Chapter, string>,
    stars: (stars: number): string => `Stars: ${stars}`,
    goOn: "Continue",
    lesson: (number: number): string => `Lesson ${number}`,
    daily: "Today's puzzle",
    dailyDone: "Solved today",
    parents: "For parents",
    pinyin: "Pinyin",
  },
  zh: {
    title: "闯关地图",
    chapters: {
      moves: "搬一搬",
      elephant: "大象进冰箱",
      bundles: "捆起来",
      next: "下一步是什么？",
      tiles: "教大象编程",
      rules: "换规则",
    },
    stars: (stars) => `一共 ${stars} 颗星`,
    goOn: "继续",
    lesson: (number) => `小课 ${number}`,
    daily: "今天的题",
    dailyDone: "今天做完了",
    parents: "给家长",
    pinyin: "拼音",
  },
});
