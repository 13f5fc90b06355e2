import type { Move, Peg } from "../core/position.ts";
import type { MoveError } from "../core/rules.ts";
import { define } from "./define.ts";
import { counted, grouped, type Whole } from "./numbers.ts";

export const boardText = define({
  en: {
    board: "Tower of Hanoi board",
    peg: (peg: Peg, disks: number, top: number | undefined): string =>
      top ? `Peg ${peg}: ${counted(disks, "disk")}, disk ${top} on top` : `Peg ${peg}: empty`,
    lifted: (disk: number): string => `Disk ${disk} is up. Choose a peg.`,
    moved: ({ disk, from, to }: Move): string => `Disk ${disk} moved from ${from} to ${to}.`,
    illegal(error: MoveError): string {
      if (error.code === "empty-peg") return `Peg ${error.peg} has no disk to take.`;
      if (error.code === "same-peg") return `A disk cannot move from ${error.peg} to the same peg.`;
      return `Disk ${error.disk} is larger than disk ${error.onto}, so it cannot go on top.`;
    },
    rules: (goal: Peg | undefined): string =>
      `${goal ? `Move all the disks to peg ${goal}` : "Make the goal picture"}, one disk at a time. Never put a larger disk on a smaller one.`,
    goal: "Goal",
    roles: { from: "from", spare: "spare", to: "to" },
    disks: (disks: number): string => counted(disks, "disk"),
    moves: (moves: Whole): string => counted(moves, "move"),
    movesUnit: (moves: number): string => (moves === 1 ? "move" : "moves"),
    fewest: (moves: Whole): string => `fewest ${grouped(moves)}`,
    solvedIn: (moves: Whole): string => `Solved in ${counted(moves, "move")}!`,
    undo: "Undo",
    redo: "Redo",
    restart: "Restart",
    play: "Play",
    pause: "Pause",
    next: "Next move",
    previous: "Previous move",
    slider: "Timeline",
    speed: "Speed",
    whole: "All in about 10 s",
    playing: "Playing.",
    moveOf: (move: Whole, moves: Whole): string => `Move ${grouped(move)} of ${grouped(moves)}`,
  },
  zh: {
    board: "汉诺塔",
    peg: (peg, disks, top) => (top ? `${peg} 柱：${disks} 个圆盘，最上面是 ${top} 号` : `${peg} 柱：空`),
    lifted: (disk) => `拿起了 ${disk} 号盘，选一根柱子放下。`,
    moved: ({ disk, from, to }) => `${disk} 号盘从 ${from} 柱移到 ${to} 柱。`,
    illegal(error) {
      if (error.code === "empty-peg") return `${error.peg} 柱上没有圆盘。`;
      if (error.code === "same-peg") return `圆盘不能从 ${error.peg} 柱又移回 ${error.peg} 柱。`;
      return `${error.disk} 号盘比 ${error.onto} 号盘大，大盘不能压小盘。`;
    },
    rules: (goal) =>
      `${goal ? `把圆盘全部搬到 ${goal} 柱` : "把圆盘摆成目标图的样子"}。一次只能搬一个，大盘不能压小盘。`,
    goal: "目标",
    roles: { from: "起点", spare: "中转", to: "终点" },
    disks: (disks) => `${disks} 个圆盘`,
    moves: (moves) => `${grouped(moves)} 步`,
    movesUnit: () => "步",
    fewest: (moves) => `最少 ${grouped(moves)} 步`,
    solvedIn: (moves) => `成功了！用了 ${grouped(moves)} 步。`,
    undo: "撤销",
    redo: "重做",
    restart: "重来",
    play: "播放",
    pause: "暂停",
    next: "下一步",
    previous: "上一步",
    slider: "进度",
    speed: "速度",
    whole: "约 10 秒放完",
    playing: "正在播放。",
    moveOf: (move, moves) => `第 ${grouped(move)} 步，共 ${grouped(moves)} 步`,
  },
});
