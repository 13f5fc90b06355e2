import { define } from "../../i18n/define.ts";
import type { RulesId } from "../../puzzle/rule-sets.ts";
import type { TaskText } from "../task.ts";

/** Without a title and a statement of its own, a task takes those of its rules. */
export const hintText = define<
  Record<RulesId, Required<Pick<TaskText, "hints" | "idea">> & Partial<TaskText>>
>({
  en: {
    classic: {
      title: "Tower of Hanoi",
      statement:
        "Move n disks from A to C. Call move(source, goal), or paste a whole program that prints its moves or keeps three lists.",
      hints: [
        "Treat the top n − 1 disks as one bundle. Moving it is the same puzzle, so trust hanoi to do it.",
        "The bundle goes from source to spare, so in that call the goal is the spare peg.",
        "Call hanoi(n - 1, source, goal, spare), move the largest disk, then call hanoi(n - 1, spare, source, goal).",
      ],
      idea: "The bundle must travel twice and the largest disk once, so the moves are T(n) = 2T(n-1) + 1, which from the base case T(1) = 1 makes 2ⁿ − 1.",
    },
    adjacent: {
      hints: [
        "Disk n needs two moves, source to spare and spare to goal. Where must the bundle wait for each?",
        "The bundle crosses from end to end three times: there, back, and there again.",
        "Five steps: the bundle to goal, disk n to spare, the bundle back to source, disk n to goal, the bundle to goal.",
      ],
      idea: "The bundle crosses three times and the largest disk moves twice, so T(n) = 3T(n-1) + 2, which makes 3ⁿ − 1.",
    },
    cyclic: {
      hints: [
        "There are two puzzles: near takes a tower one peg on, and far takes it two. Each may call the other.",
        "near has three steps. Both times, its bundle goes two pegs on.",
        "far has five: far, a move, near to bring the bundle back to source, a move, and far again.",
      ],
      idea: "Two functions that call each other are a recursion too, as long as each call is smaller.",
    },
    "four-pegs": {
      hints: [
        "Park some small disks on one peg, using all four. Then three pegs are left for the rest.",
        "Park n − k disks, move the lowest k as in the classic puzzle, and bring the parked ones on top.",
        "Try every k and keep the one with the fewest moves, or take round(sqrt(2n + 1)) − 1.",
      ],
      idea: "Where a problem can be split in several ways, the recursion chooses the cheapest: T(n) = 2T(n-k) + 2ᵏ − 1.",
    },
  },
  zh: {
    classic: {
      title: "汉诺塔",
      statement:
        "把 n 个圆盘从 A 搬到 C。可以调用 move(起点, 终点)，也可以粘贴完整的程序：输出步骤或者用三个列表都行。",
      hints: [
        "把上面的 n − 1 个盘看成一个整体。搬它还是同一道题，放心交给 hanoi。",
        "这个整体要从 source 搬到 spare，所以在这次调用里，goal 是帮忙的柱子。",
        "先调用 hanoi(n - 1, source, goal, spare)，再搬最大的盘，最后调用 hanoi(n - 1, spare, source, goal)。",
      ],
      idea: "小塔必须搬两趟，大盘搬一次，所以步数 T(n) = 2T(n-1) + 1；从递归出口 T(1) = 1 算起，就是 2ⁿ − 1。",
    },
    adjacent: {
      hints: [
        "n 号盘要走两步：先到 spare，再到 goal。每一步之前，小塔要在哪里等？",
        "小塔要从一头到另一头走三趟：过去，回来，再过去。",
        "五步：小塔去 goal，n 号盘去 spare，小塔回 source，n 号盘去 goal，小塔再去 goal。",
      ],
      idea: "小塔走三趟，大盘走两步，所以 T(n) = 3T(n-1) + 2，也就是 3ⁿ − 1。",
    },
    cyclic: {
      hints: [
        "其实是两道题：near 把塔往前搬一根柱子，far 搬两根。它们可以互相调用。",
        "near 有三步，小塔两次都要往前走两根柱子。",
        "far 有五步：far，搬一步，用 near 把小塔送回 source，再搬一步，再 far。",
      ],
      idea: "两个函数互相调用也是递归，只要每次调用的问题都更小。",
    },
    "four-pegs": {
      hints: [
        "先用四根柱子，把上面几个小盘暂放到一根柱子上。剩下的圆盘就只有三根柱子可用。",
        "暂放 n − k 个，下面 k 个按经典的办法搬，再把暂放的搬上去。",
        "每个 k 都试一试，取步数最少的；也可以直接取 round(sqrt(2n + 1)) − 1。",
      ],
      idea: "一道题有几种拆法时，递归挑最省的那种：T(n) = 2T(n-k) + 2ᵏ − 1。",
    },
  },
});
