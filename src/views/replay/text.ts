import { define } from "../../i18n/define.ts";
import { grouped, type Whole } from "../../i18n/numbers.ts";

export const replayText = define({
  en: {
    toStart: "To the start",
    back: "Back",
    play: "Play",
    pause: "Pause",
    next: "Next",
    toEnd: "To the end",
    keys: "Keys: Home, ←, → and End",
    slider: "Timeline",
    speed: "Speed",
    whole: "All in 10 s",
    playing: "Playing.",
    moveOf: (move: Whole, moves: Whole): string => `Move ${grouped(move)} of ${grouped(moves)}`,
    counter: (moves: Whole): readonly [string, string] => ["Move", `of ${grouped(moves)}`],
    moveNumber: "Move number",
    moveList: "Move list",
  },
  zh: {
    toStart: "回到开头",
    back: "上一步",
    play: "播放",
    pause: "暂停",
    next: "下一步",
    toEnd: "跳到结尾",
    keys: "按键：Home、←、→、End",
    slider: "进度",
    speed: "速度",
    whole: "10 秒放完",
    playing: "正在播放。",
    moveOf: (move, moves) => `第 ${grouped(move)} 步，共 ${grouped(moves)} 步`,
    counter: (moves) => ["已搬", `步，共 ${grouped(moves)} 步`],
    moveNumber: "跳到第几步",
    moveList: "步骤列表",
  },
});
