import type { Way } from "../../marking/mistakes/mistake.ts";
import { define } from "../define.ts";
import { counted, grouped } from "../numbers.ts";

const arrow = ({ from, to }: Way): string => `${from}→${to}`;

/** What went wrong in a learner's program, keyed by the kinds in `marking/` and `runner/`. */
export const mistakeText = define({
  en: {
    plain: {
      "no-base-case":
        "No base case stops the calls: n sinks past zero. Some small n must end the function without another call.",
      "base-goes-on":
        "The base case runs, but then the function goes on. End the base case with return, or put all the rest under else.",
      "idle-base-case": "The base case moves nothing. When n is 1, that one disk still has to move.",
      "moves-at-zero":
        "A disk moves when n is 0, and there is none to move. Either stop at 1 with a move, or at 0 with none.",
      "base-too-early":
        "The base case is taken for more than one disk, and moves only one. It is for the smallest tower alone.",
      "no-shrink": "n does not shrink in this call, so the calls never reach the base case. It needs n − 1.",
      "missing-call": "A recursive call is missing. The smaller disks travel twice: away, and back on top.",
      "missing-move": "The middle move is missing. Between the two calls, the largest disk has to move.",
      "early-move":
        "The middle move comes too early. The smaller disks must be out of the way first, so it belongs between the two calls.",
      "late-move":
        "The middle move comes too late. The smaller disks go on top of it, so it belongs between the two calls.",
      "repeated-peg":
        "This call names one peg twice. Every call needs all three: the start, the spare and the goal.",
      "cut-off":
        "Code stands after a return, where it can never run. Check the order and the indentation here.",
      "long-loop":
        "This loop does not end: it was still going round at the limit. Does anything in it change its condition?",
      "no-moves": "The program made no moves. Call move, or print each move.",
    },
    sizes: {
      "call-size": (given: number, wanted: number): string =>
        `This call is for ${counted(given, "disk")}, but this step has to move ${wanted}.`,
      "other-size": (given: number, wanted: number): string =>
        `These moves solve a tower of ${counted(given, "disk")}, but the size was ${wanted}.`,
    },
    seenWith: (disks: number, mistake: string): string => `With ${disks} disks it shows best. ${mistake}`,
    /** `illegal` is the number of the printed move that breaks the rules, if one does. */
    printedOtherwise: (illegal: number | null): string =>
      illegal
        ? `But what it prints differs from the moves in its lists: as printed, move ${illegal} breaks the rules.`
        : "What it prints is a shortest solution, but the moves in its lists differ, so we cannot tell which to judge. To settle it, call move for each move.",
    outerVariable: (name: string, keyword: string): string =>
      `The function changes ${name}, which was set outside it. Make its first line: ${keyword} ${name}`,
    punctuation: (typed: string, meant: string): string =>
      meant === " "
        ? "This line has a wide Chinese space. Switch the keyboard to English, and type its spaces again."
        : `${typed} is Chinese punctuation. Switch the keyboard to English, and type ${meant} in its place.`,
    pegs: {
      "first-call": (made: Way, needed: Way): string =>
        `The pegs are swapped in the first call: it goes ${arrow(made)}, but the smaller disks must go ${arrow(needed)}, to the spare peg.`,
      "second-call": (made: Way, needed: Way): string =>
        `The pegs are swapped in the second call: it goes ${arrow(made)}, but the smaller disks must go ${arrow(needed)}, onto the largest.`,
      "own-move": (made: Way, needed: Way): string =>
        `The move goes ${arrow(made)}, but this call's disk must go ${arrow(needed)}.`,
    },
    wrongPeg: (reached: string, goal: string): string =>
      `The tower ends on the wrong peg: ${reached}, and not ${goal}.`,
    neverCalled: (name: string): string =>
      `${name} is defined but never called. Add a last line that calls it.`,
    failures: { syntax: "The program has a syntax error.", runtime: "The program stopped with an error." },
    notOffered: (name: string): string =>
      `${name} is not offered here. A program can compute, read its input and print; it has no windows, drawing, files, command line or extra packages.`,
    noFunction: (name: string): string =>
      `There is no function called ${name}. The tests call it by that name, so check its spelling.`,
    crashedAfter: "After that move, the program also stopped with an error.",
    badMove: (args: string): string => `move needs two pegs, as in move("A", "C"), but it got (${args}).`,
    limits: {
      seconds: (limit: number): string => `The program ran past the time limit of ${limit} seconds.`,
      totalSeconds: (limit: number): string =>
        `The program is too slow to try in full. Its runs together went past the limit of ${limit} seconds.`,
      depth: (limit: number): string =>
        `The recursion went too deep. There is room for ${grouped(limit)} calls deep, or fewer by way of generators and built-in functions.`,
      calls: (limit: number): string => `The recursion went past the limit of ${grouped(limit)} calls.`,
      megabytes: (limit: number): string => `The program went past the memory limit of ${limit} MB.`,
      prints: (limit: number): string => `The output went past the limit of ${grouped(limit)} prints.`,
      characters: (limit: number): string =>
        `The output went past the limit of ${grouped(limit)} characters.`,
      moves: (limit: number): string => `The program went past the limit of ${grouped(limit)} moves.`,
      program: (limit: number): string =>
        `The program is longer than the limit of ${grouped(limit)} characters.`,
    },
  },
  zh: {
    plain: {
      "no-base-case":
        "没有能让调用停下来的递归出口：n 一直减到了负数。n 足够小的时候，函数要直接结束，不再调用自己。",
      "base-goes-on":
        "递归出口执行了，可函数还在往下走。请在出口后面加 return，或者把其余的几行都放进 else。",
      "idle-base-case": "递归出口里什么也没有搬。n 是 1 的时候，这一个盘还是要搬的。",
      "moves-at-zero":
        "n 是 0 的时候已经没有盘了，却还搬了一次。要么在 1 停下并搬一次，要么在 0 停下什么也不搬。",
      "base-too-early": "不止一个盘的时候也走了递归出口，而出口只搬一个盘。出口只管最小的那座塔。",
      "no-shrink": "这次调用里 n 没有变小，所以永远到不了递归出口。这里要用 n − 1。",
      "missing-call": "少了一次递归调用。上面的小盘要搬两趟：先搬开，再盖回去。",
      "missing-move": "少了中间那一步。两次调用之间，要搬最大的盘。",
      "early-move": "中间那一步走早了。要先把上面的小盘搬开，所以它应该在两次调用之间。",
      "late-move": "中间那一步走晚了。小盘要盖在它上面，所以它应该在两次调用之间。",
      "repeated-peg": "这次调用里有一根柱子写了两遍。起点、帮忙、终点，三根柱子每次都要有。",
      "cut-off": "有代码写在了 return 的后面，永远不会运行。请检查这里的顺序和缩进。",
      "long-loop": "这个循环停不下来：到了上限，它还在转。循环里有没有哪一行会改变它的条件？",
      "no-moves": "程序一步也没有走。请调用 move，或者把每一步输出来。",
    },
    sizes: {
      "call-size": (given, wanted) => `这次调用搬的是 ${given} 个盘，可这一步应该搬 ${wanted} 个。`,
      "other-size": (given, wanted) => `这些步骤搬的是 ${given} 个盘的塔，可要搬的是 ${wanted} 个。`,
    },
    seenWith: (disks, mistake) => `搬 ${disks} 个圆盘时看得最清楚。${mistake}`,
    printedOtherwise: (illegal) =>
      illegal
        ? `不过，输出和列表里的步骤不一样：照输出走，第 ${illegal} 步犯规。`
        : "输出是一组最优解，但列表里的步骤和它不一样，所以没法确定该评哪一个。每走一步调用一次 move，就能分清。",
    outerVariable: (name, keyword) =>
      `函数里修改了 ${name}，而它是在函数外面定义的。请在函数的第一行写上：${keyword} ${name}`,
    punctuation: (typed, meant) =>
      meant === " "
        ? "这一行里有中文的全角空格。请切换到英文输入法，重新输入空格。"
        : `${typed} 是中文标点。请切换到英文输入法，把它改成 ${meant}`,
    pegs: {
      "first-call": (made, needed) =>
        `第一次调用的柱子不对：现在是 ${arrow(made)}，小盘应该 ${arrow(needed)}，先去帮忙的柱子。`,
      "second-call": (made, needed) =>
        `第二次调用的柱子不对：现在是 ${arrow(made)}，小盘应该 ${arrow(needed)}，盖到大盘上。`,
      "own-move": (made, needed) => `这一步走的是 ${arrow(made)}，可这次调用的圆盘应该走 ${arrow(needed)}。`,
    },
    wrongPeg: (reached, goal) => `塔搬错了柱子：到了 ${reached}，应该去 ${goal}。`,
    neverCalled: (name) => `${name} 定义好了，却没有被调用。请在最后加一行来调用它。`,
    failures: { syntax: "程序有语法错误。", runtime: "程序运行时出错了。" },
    notOffered: (name) =>
      `这里不提供 ${name}。程序可以计算、读取输入和输出文字，但没有窗口、绘图、文件、命令行参数和第三方库。`,
    noFunction: (name) => `没有找到叫 ${name} 的函数。测试要用这个名字来调用它，请检查拼写。`,
    crashedAfter: "这一步之后，程序还出错停止了。",
    badMove: (args) => `move 需要两根柱子，例如 move("A", "C")，收到的却是 (${args})。`,
    limits: {
      seconds: (limit) => `运行时间超过了 ${limit} 秒的上限。`,
      totalSeconds: (limit) => `程序太慢，没能测完：几次运行加起来超过了 ${limit} 秒的上限。`,
      depth: (limit) => `递归太深了。这里放得下 ${grouped(limit)} 层；经过生成器或内置函数时，会少一些。`,
      calls: (limit) => `递归超过了 ${grouped(limit)} 次调用的上限。`,
      megabytes: (limit) => `内存超过了 ${limit} MB 的上限。`,
      prints: (limit) => `输出超过了 ${grouped(limit)} 次的上限。`,
      characters: (limit) => `输出超过了 ${grouped(limit)} 个字符的上限。`,
      moves: (limit) => `步数超过了 ${grouped(limit)} 步的上限。`,
      program: (limit) => `程序超过了 ${grouped(limit)} 个字符的上限。`,
    },
  },
});
