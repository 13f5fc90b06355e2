import type { RulesId } from "../puzzle/rule-sets.ts";
import { define } from "./define.ts";

interface Wording {
  readonly name: string;
  readonly summary: string;
  /** For Code's Hanoi task: hints in stages, and what was new. */
  readonly task?: { readonly hints: readonly [string, string, string]; readonly idea: string };
}

export const ruleSetText = define<Record<RulesId, Wording>>({
  en: {
    classic: { name: "Classic", summary: "A disk may go to any of the three pegs." },
    adjacent: {
      name: "Neighbours only",
      summary: "A disk may go only to the peg beside it.",
      task: {
        hints: [
          "Disk n needs two moves, source to spare and spare to goal. Where must the bundle wait for each?",
          "The bundle crosses from end to end three times: there, back, and there again.",
          "Five steps: the bundle to goal, disk n to spare, the bundle back to source, disk n to goal, the bundle to goal.",
        ],
        idea: "The bundle crosses three times and the largest disk moves twice, so T(n) = 3T(n-1) + 2, which makes 3ⁿ − 1.",
      },
    },
    cyclic: {
      name: "One-way",
      summary: "A disk may go only A to B, B to C, or C to A.",
      task: {
        hints: [
          "There are two puzzles: near takes a tower one peg on, and far takes it two. Each may call the other.",
          "near has three steps. Both times, its bundle goes two pegs on.",
          "far has five: far, a move, near to bring the bundle back to source, a move, and far again.",
        ],
        idea: "Two functions that call each other are a recursion too, as long as each call is smaller.",
      },
    },
    "four-pegs": {
      name: "Four pegs",
      summary: "A fourth peg helps, and the tower goes to D.",
      task: {
        hints: [
          "Park some small disks on one peg, using all four. Then three pegs are left for the rest.",
          "Park n − k disks, move the lowest k as in the classic puzzle, and bring the parked ones on top.",
          "Try every k and keep the one with the fewest moves, or take round(sqrt(2n + 1)) − 1.",
        ],
        idea: "Where a problem can be split in several ways, the recursion chooses the cheapest: T(n) = 2T(n-k) + 2ᵏ − 1.",
      },
    },
  },
  zh: {
    classic: { name: "经典", summary: "三根柱子，哪根都能去。" },
    adjacent: {
      name: "只走相邻",
      summary: "圆盘只能走到旁边的柱子。",
      task: {
        hints: [
          "n 号盘要走两步：先到 spare，再到 goal。每一步之前，小塔要在哪里等？",
          "小塔要从一头到另一头走三趟：过去，回来，再过去。",
          "五步：小塔去 goal，n 号盘去 spare，小塔回 source，n 号盘去 goal，小塔再去 goal。",
        ],
        idea: "小塔走三趟，大盘走两步，所以 T(n) = 3T(n-1) + 2，也就是 3ⁿ − 1。",
      },
    },
    cyclic: {
      name: "单向绕圈",
      summary: "只能从 A 到 B，从 B 到 C，从 C 到 A。",
      task: {
        hints: [
          "其实是两道题：near 把塔往前搬一根柱子，far 搬两根。它们可以互相调用。",
          "near 有三步，小塔两次都要往前走两根柱子。",
          "far 有五步：far，搬一步，用 near 把小塔送回 source，再搬一步，再 far。",
        ],
        idea: "两个函数互相调用也是递归，只要每次调用的问题都更小。",
      },
    },
    "four-pegs": {
      name: "四根柱子",
      summary: "多一根柱子帮忙，塔要搬到 D。",
      task: {
        hints: [
          "先用四根柱子，把上面几个小盘暂放到一根柱子上。剩下的圆盘就只有三根柱子可用。",
          "暂放 n − k 个，下面 k 个按经典的办法搬，再把暂放的搬上去。",
          "每个 k 都试一试，取步数最少的；也可以直接取 round(sqrt(2n + 1)) − 1。",
        ],
        idea: "一道题有几种拆法时，递归挑最省的那种：T(n) = 2T(n-k) + 2ᵏ − 1。",
      },
    },
  },
});
