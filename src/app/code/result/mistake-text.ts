import { define } from "../../../i18n/define.ts";
import { counted, grouped } from "../../../i18n/numbers.ts";
import type { Hop, Peg } from "../../../puzzle/position.ts";

const arrow = ({ from, to }: Hop): string => `${from}→${to}`;

/** What went wrong in a learner's program, keyed by the kinds in `marking/` and `runner/`. */
export const mistakeText = define({
  en: {
    plain: {
      "no-base-case":
        "There is no base case that stops the calls: n sinks past zero. If you wrote one, it needs a return or an else.",
      "no-shrink": "n does not shrink, so the calls never reach the base case. Each call needs n − 1.",
      "idle-base-case": "The base case moves nothing. When n is 1, that one disk still has to move.",
      "missing-call": "A recursive call is missing. The smaller disks travel twice: away, and back on top.",
      "no-moves": "The program made no moves. Call move, or print each move.",
    },
    pegs: {
      "first-call": (made: Hop, needed: Hop): string =>
        `The pegs are swapped in the first call: it goes ${arrow(made)}, but the smaller disks must go ${arrow(needed)}, to the spare peg.`,
      "second-call": (made: Hop, needed: Hop): string =>
        `The pegs are swapped in the second call: it goes ${arrow(made)}, but the smaller disks must go ${arrow(needed)}, onto the largest.`,
      "own-move": (made: Hop, needed: Hop): string =>
        `The move goes ${arrow(made)}, but this call's disk must go ${arrow(needed)}.`,
    },
    wrongPeg: (reached: Peg, goal: Peg): string =>
      `The tower ends on the wrong peg: ${reached}, and not ${goal}.`,
    neverCalled: (name: string): string =>
      `${name} is defined but never called. Add a last line that calls it.`,
    failures: { syntax: "The program has a syntax error.", runtime: "The program stopped with an error." },
    badMove: (args: string): string => `move needs two pegs, as in move("A", "C"), but it got (${args}).`,
    limits: {
      seconds: (limit: number): string =>
        `The program ran past the time limit of ${limit} seconds. Is there a loop that never ends?`,
      depth: (limit: number): string => `The recursion went past the limit of ${limit} calls deep.`,
      megabytes: (limit: number): string => `The program went past the memory limit of ${limit} MB.`,
      prints: (limit: number): string => `The output went past the limit of ${grouped(limit)} prints.`,
      characters: (limit: number): string =>
        `The output went past the limit of ${grouped(limit)} characters.`,
      moves: (limit: number): string => `The program went past the limit of ${grouped(limit)} moves.`,
      program: (limit: number): string =>
        `The program is longer than the limit of ${grouped(limit)} characters.`,
    },
    allSizes: (most: number): string => `It works for every size from 1 to ${most} disks.`,
    smallest: (disks: number): string => `The smallest tower that fails has ${counted(disks, "disk")}.`,
  },
  zh: {
    plain: {
      "no-base-case": "没有能让调用停下来的递归出口：n 一直减到了负数。如果写了出口，别忘了 return 或 else。",
      "no-shrink": "n 没有变小，所以永远到不了递归出口。每次调用要用 n − 1。",
      "idle-base-case": "递归出口里什么也没有搬。n 是 1 的时候，这一个盘还是要搬的。",
      "missing-call": "少了一次递归调用。上面的小盘要搬两趟：先搬开，再盖回去。",
      "no-moves": "程序一步也没有走。请调用 move，或者把每一步输出来。",
    },
    pegs: {
      "first-call": (made, needed) =>
        `第一次调用的柱子不对：现在是 ${arrow(made)}，小盘应该 ${arrow(needed)}，先去中转柱。`,
      "second-call": (made, needed) =>
        `第二次调用的柱子不对：现在是 ${arrow(made)}，小盘应该 ${arrow(needed)}，盖到大盘上。`,
      "own-move": (made, needed) => `这一步走的是 ${arrow(made)}，可这次调用的圆盘应该走 ${arrow(needed)}。`,
    },
    wrongPeg: (reached, goal) => `塔搬错了柱子：到了 ${reached}，应该去 ${goal}。`,
    neverCalled: (name) => `${name} 定义好了，却没有被调用。请在最后加一行来调用它。`,
    failures: { syntax: "程序有语法错误。", runtime: "程序运行时出错了。" },
    badMove: (args) => `move 需要两根柱子，例如 move("A", "C")，收到的却是 (${args})。`,
    limits: {
      seconds: (limit) => `运行时间超过了 ${limit} 秒的上限。是不是有停不下来的循环？`,
      depth: (limit) => `递归超过了 ${limit} 层的上限。`,
      megabytes: (limit) => `内存超过了 ${limit} MB 的上限。`,
      prints: (limit) => `输出超过了 ${grouped(limit)} 次的上限。`,
      characters: (limit) => `输出超过了 ${grouped(limit)} 个字符的上限。`,
      moves: (limit) => `步数超过了 ${grouped(limit)} 步的上限。`,
      program: (limit) => `程序超过了 ${grouped(limit)} 个字符的上限。`,
    },
    allSizes: (most) => `1 到 ${most} 个圆盘全都正确。`,
    smallest: (disks) => `从小往大试，搬 ${disks} 个圆盘时就出错了。`,
  },
});
