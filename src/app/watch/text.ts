import { define } from "../../i18n/define.ts";
import { counted, grouped, type Whole } from "../../i18n/numbers.ts";

export const watchText = define({
  en: {
    takes: (moves: Whole, time: string): string =>
      `It takes ${counted(moves, "move")}: ${time} at this speed.`,
    rest: (time: string): string => `At this speed the rest takes ${time}.`,
    done: "Finished, in the fewest moves possible.",
    notations: { words: "Words", typescript: "TypeScript", python: "Python" },
  },
  zh: {
    takes: (moves, time) => `一共 ${grouped(moves)} 步，照这个速度需要${time}。`,
    rest: (time) => `照这个速度，还需要${time}。`,
    done: "搬完了，一步也没有浪费。",
    notations: { words: "文字", typescript: "TypeScript", python: "Python" },
  },
});
