import { define } from "../../i18n/define.ts";
import { counted } from "../../i18n/numbers.ts";
import type { BaseCase, Cargo, Tile } from "../../path/tiles.ts";

const cargoEn = (cargo: Cargo): string =>
  cargo === "smaller" ? "Myself, one less" : cargo === 1 ? "One disk" : `Move ${cargo}`;
const cargoZh = (cargo: Cargo): string =>
  cargo === "smaller" ? "我自己，少一层" : cargo === 1 ? "一个圆盘" : `搬 ${cargo} 层`;

export const tileText = define({
  en: {
    program: "Program",
    palette: "Tiles",
    kinds: "Kind of tile",
    block: "Move a tower",
    cargo: cargoEn,
    stopKind: "Base case: when",
    noStop: "Base case: empty slot",
    tile: ({
      cargo,
      from = "?",
      to = "?",
    }: Partial<Record<"from" | "to", string>> & Pick<Tile, "cargo">): string =>
      `${cargoEn(cargo)}: ${from} to ${to}`,
    stop: ({ at, moves }: BaseCase): string =>
      `${at === undefined ? "?" : ["No disk left", "One disk left"][at]}: ${moves === undefined ? "?" : moves ? "move one, then stop" : "just stop"}`,
    remove: (name: string): string => `Take out: ${name}`,
    free: "Empty slot",
    task: "Three tiles and a stop can move any tower.",
    learn: "Learn the tiles",
    run: "Run",
    toEnd: "Skip",
    running: "The tiles are at work…",
    full: "No room. Tap a tile to take it out.",
    obstacles: {
      empty: "Tap a tile first.",
      unfinished: "Replace each tile with a question mark.",
      "too-many": "Too many tiles. Tap some to take them out.",
    },
    call: (disks: number, from: string = "?", to: string = "?"): string =>
      `Tower of ${disks}: ${from} to ${to}`,
    opening: "Inside is the same block, one size smaller.",
    causes: {
      missing: "These tiles are right, but more are needed.",
      "no-stop": "The block has no stop yet.",
      endless: "It uses itself forever, and never stops.",
      stop: "That stop is wrong for the smallest tower.",
      "too-small": "The red tile moves too few disks.",
      "too-large": "The red tile moves too many disks.",
      "fixed-size": "The red tile fits only one tower.",
      from: "The red tile takes from the wrong peg.",
      to: "The red tile goes to the wrong peg.",
    },
    arrived: (moves: number): string => `The tower is home in ${counted(moves, "move")}!`,
    python: "Your tiles, in Python",
    toCode: "Run it in Code",
    toJavaScript: "Write it in Code",
  },
  zh: {
    program: "程序",
    palette: "积木",
    kinds: "积木的种类",
    block: "搬塔",
    cargo: cargoZh,
    stopKind: "什么时候停",
    noStop: "还没说什么时候停",
    tile: ({ cargo, from = "?", to = "?" }) => `${cargoZh(cargo)}：${from} 到 ${to}`,
    stop: ({ at, moves }) =>
      `${at === undefined ? "?" : ["一层也不剩", "只剩一层"][at]}：${moves === undefined ? "?" : moves ? "搬一个，再停" : "直接停"}`,
    remove: (name) => `拿掉：${name}`,
    free: "空位",
    task: "三块积木加一个“停”，多高的塔都能搬。",
    learn: "学用积木",
    run: "运行",
    toEnd: "跳过",
    running: "积木正在干活……",
    full: "放不下了。点一块积木，拿掉它。",
    obstacles: {
      empty: "先点一块积木。",
      unfinished: "把带问号的积木换掉。",
      "too-many": "积木太多了。点一点，拿掉几块。",
    },
    call: (disks, from = "?", to = "?") => `搬 ${disks} 层的塔：${from} 到 ${to}`,
    opening: "里面还是它，只是小一号。",
    causes: {
      missing: "积木都对，可是还少几块。",
      "no-stop": "还没告诉它什么时候停。",
      endless: "它一直叫自己，停不下来。",
      stop: "这样停，最小的塔会搬错。",
      "too-small": "红框的积木，搬得太少了。",
      "too-large": "红框的积木，搬得太多了。",
      "fixed-size": "红框的积木，只管一种塔。",
      from: "红框的积木，拿错了柱子。",
      to: "红框的积木，把圆盘搬错了地方。",
    },
    arrived: (moves) => `用了 ${moves} 步，塔到家了！`,
    python: "你的积木，用 Python 写出来",
    toCode: "去“编程”里运行",
    toJavaScript: "去“编程”里写一写",
  },
});
