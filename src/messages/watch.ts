import { define } from "./define.ts";
import { counted, grouped, type Whole } from "./numbers.ts";

export const watchText = define({
  en: {
    counter: (moves: Whole): readonly [string, string] => ["Move", `of ${grouped(moves)}`],
    moveNumber: "Move number",
    moveList: "Move list",
    takes: (moves: Whole, time: string): string =>
      `It takes ${counted(moves, "move")}: ${time} at this speed.`,
    rest: (time: string): string => `At this speed the rest takes ${time}.`,
    done: "Finished, in the fewest moves possible.",
  },
  zh: {
    counter: (moves) => ["第", `步，共 ${grouped(moves)} 步`],
    moveNumber: "跳到第几步",
    moveList: "步骤列表",
    takes: (moves, time) => `一共 ${grouped(moves)} 步，照这个速度需要${time}。`,
    rest: (time) => `照这个速度，还需要${time}。`,
    done: "搬完了，一步也没有浪费。",
  },
});
