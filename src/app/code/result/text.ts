import { define } from "../../../i18n/define.ts";
import { counted, grouped } from "../../../i18n/numbers.ts";

export const resultText = define({
  en: {
    old: "Old result: something has changed since this run. Press Run again.",
    smallest: (disks: number): string => `The smallest tower that fails has ${counted(disks, "disk")}.`,
    tried: {
      allSizes: (most: number, also?: number): string =>
        `It works for every size from 1 to ${most} disks${also ? `, and for ${also}` : ""}.`,
      someSizes: (sizes: readonly number[]): string =>
        `It works for these numbers of disks: ${sizes.join(", ")}.`,
      ownSizes: (sizes: readonly number[]): string =>
        `Only ${sizes.join(", ")} ${String(sizes) === "1" ? "disk" : "disks"} could be tried, because we did not choose the size.`,
      refused: (sizes: readonly number[]): string => `It turned down ${sizes.join(", ")}.`,
      reached: (pegs: readonly string[]): string =>
        `The tower reached peg ${pegs.join(" or ")}${pegs.length > 1 ? ", not the same one each time" : ""}.`,
      recursive: "A function called itself.",
      notRecursive: "No function called itself.",
    },
    towers: (number: number, of: number): string =>
      `The program moved ${of} towers, and this is number ${number}.`,
    ran: "The program ran to its end, and no move was seen, so there is nothing to judge.",
    showMoves:
      'To show a move, call move("A", "B"), keep the disks in a list for each peg, or print a line such as A -> B.',
    wantsInput:
      "The program could not go on with these answers. Type what it asks for in Input, one answer a line, and press Run.",
    sources: {
      move: "The moves are the program's calls of move.",
      stacks: "The moves are the changes to the program's own lists.",
      returned: "The moves are the list that the program's function returned.",
      printed: "The moves are what the program printed.",
    },
    free: {
      ran: "It ran to its end",
      waits: "It asks for input",
      wantsInput: "Type what it asks for in Input, one answer a line, and press Run.",
    },
    facts: (calls: number, different: number | undefined, depth: number): string =>
      `${counted(calls, "call")}${different === undefined ? "" : `, ${grouped(different)} different`}, greatest depth ${grouped(depth)}`,
    untilCut: (facts: string): string => `Up to the cut: ${facts}`,
    cut: {
      calls: (limit: number): string =>
        `The trace is cut short: there are more than ${grouped(limit)} calls.`,
      depth: (limit: number): string =>
        `The trace is cut short: the calls go more than ${grouped(limit)} deep.`,
      seconds: (): string => "The trace is cut short, as there was no time to note more calls.",
    },
    undrawn: (names: readonly string[]): string =>
      `Generators and async functions run, but their calls are not drawn or counted: ${names.join(", ")}.`,
    printed: "Printed",
    earlier: (characters: number): string => `… ${counted(characters, "earlier character")}`,
    cutShort: (moves: number): string =>
      `The whole list was judged, but the board replays at most ${grouped(moves)} moves.`,
    tooTall: (disks: number): string => `The board shows at most ${disks} disks.`,
  },
  zh: {
    old: "这是旧的结果：运行之后有了改动。请再按一次“运行”。",
    smallest: (disks) => `从小往大试，搬 ${disks} 个圆盘时就出错了。`,
    tried: {
      allSizes: (most, also) => `1 到 ${most} 个圆盘全都正确${also ? `，${also} 个也正确` : ""}。`,
      someSizes: (sizes) => `${sizes.join("、")} 个圆盘都正确。`,
      ownSizes: (sizes) => `圆盘数不是我们选的，所以只试了 ${sizes.join("、")} 个圆盘。`,
      refused: (sizes) => `程序不接受 ${sizes.join("、")} 个圆盘。`,
      reached: (pegs) => `塔搬到了 ${pegs.join(" 或 ")} 柱${pegs.length > 1 ? "，每次不一定是同一根" : ""}。`,
      recursive: "有函数调用了自己。",
      notRecursive: "没有函数调用自己。",
    },
    towers: (number, of) => `程序搬了 ${of} 座塔，这是第 ${number} 座。`,
    ran: "程序运行完了，但没有看到任何移动，所以不作评判。",
    showMoves:
      '要让我们看到移动，可以调用 move("A", "B")，每根柱子用一个列表存放圆盘，或者输出 A -> B 这样的一行。',
    wantsInput: "用这些回答，程序没法继续。请把它要的内容填到“输入”里，每行一个，再按“运行”。",
    sources: {
      move: "这些步骤来自程序对 move 的调用。",
      stacks: "这些步骤来自程序自己的列表的变化。",
      returned: "这些步骤来自函数返回的列表。",
      printed: "这些步骤来自程序的输出。",
    },
    free: {
      ran: "运行结束",
      waits: "程序在等输入",
      wantsInput: "请把它要的内容填到“输入”里，每行一个，再按“运行”。",
    },
    facts: (calls, different, depth) =>
      `调用 ${grouped(calls)} 次${different === undefined ? "" : `，其中 ${grouped(different)} 种不同`}，最深 ${grouped(depth)} 层`,
    untilCut: (facts) => `截断之前：${facts}`,
    cut: {
      calls: (limit) => `调用超过了 ${grouped(limit)} 次，后面的记录被截断了。`,
      depth: (limit) => `调用超过了 ${grouped(limit)} 层，后面的记录被截断了。`,
      seconds: () => "时间不够记下更多的调用，调用记录被截断了。",
    },
    undrawn: (names) => `生成器和异步函数照常运行，但它们的调用不画出来，也不计数：${names.join("、")}。`,
    printed: "输出",
    earlier: (characters) => `……前面还有 ${grouped(characters)} 个字符`,
    cutShort: (moves) => `全部步骤都检查过了，但最多只回放 ${grouped(moves)} 步。`,
    tooTall: (disks) => `最多只能画出 ${disks} 个圆盘。`,
  },
});
