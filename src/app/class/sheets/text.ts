import { quoted } from "../../../i18n/bad-size.ts";
import { define } from "../../../i18n/define.ts";
import { grouped } from "../../../i18n/numbers.ts";
import type { Task } from "../../../puzzle/three-steps.ts";

export const sheetText = define({
  en: {
    paper: "Paper",
    papers: { a4: "A4", letter: "Letter" },
    version: "Version",
    versions: { sheet: "Worksheet", key: "Answer key" },
    another: "New puzzles",
    print: "Print",
    title: "The Tower of Hanoi",
    number: (seed: number, page: number): string => `Sheet ${seed}, page ${page}`,
    name: "Name",
    rules: "Move one disk at a time, and never put a larger disk on a smaller one.",
    writeMoves: (goal: string): string =>
      `Bring all the disks to ${goal} in the fewest moves. Write the peg that each move leaves and reaches. You will not need every gap.`,
    table: "Fill in the fewest moves for each tower.",
    disks: "Disks",
    moves: "Moves",
    rule: "The rule from each number to the next:",
    ruleAnswer: "× 2 + 1",
    steps: ({ disks, from, to }: Task): string =>
      `A tower of ${disks} goes from ${from} to ${to} in three steps, and step 1 has three of its own. Each picture shows the board after its step. Fill in the pegs.`,
    carried: (disks: number, bundle: boolean): string => (bundle ? `${disks} disks` : `Disk ${disks}`),
    fewest: "From each position, how few moves can bring the whole tower to C?",
    movesUnit: "moves",
    sheet: "Sheet number",
    ticket: "Exit ticket",
    where: ({ disks, from, to }: Task): string =>
      `A tower of ${disks} goes from ${from} to ${to}. While its largest disk moves, on which peg must the rest wait?`,
    why: "Why?",
    whereAnswer: ({ from, to }: Task): string =>
      `The largest disk cannot leave ${from} with disks on it, or land on smaller ones on ${to}.`,
    oneMore: (disks: number): string =>
      `You can move a tower of ${disks}. Why can you move a tower of ${disks + 1} too?`,
    oneMoreAnswer: (disks: number): string =>
      `I move the top ${disks} aside, which I can do, then the largest disk, then those ${disks} again.`,
    badSeed: (seed: string | number, max: number): string =>
      `A sheet’s number must be a whole number up to ${grouped(max)}, not ${quoted(seed)}.`,
  },
  zh: {
    paper: "纸张",
    papers: { a4: "A4", letter: "Letter" },
    version: "版本",
    versions: { sheet: "练习", key: "答案" },
    another: "换一组题",
    print: "打印",
    title: "汉诺塔练习",
    number: (seed, page) => `题单编号 ${seed}，第 ${page} 页`,
    name: "姓名",
    rules: "一次只能搬一个圆盘，大盘不能压在小盘上。",
    writeMoves: (goal) =>
      `用最少的步数把圆盘全部搬到 ${goal}。写出每一步从哪根柱子到哪根柱子，空格不用填满。`,
    table: "每座塔最少要几步？填一填。",
    disks: "圆盘数",
    moves: "步数",
    rule: "前一个数变成后一个数的规律：",
    ruleAnswer: "× 2 + 1",
    steps: ({ disks, from, to }) =>
      `把 ${disks} 层塔分三步从 ${from} 搬到 ${to}，第 1 步又能分成三步。每幅图是做完这一步的样子，请填上柱子。`,
    carried: (disks, bundle) => `${disks} ${bundle ? "层塔" : "号盘"}`,
    fewest: "从图中的局面开始，把整座塔搬到 C，最少要几步？",
    movesUnit: "步",
    sheet: "题单编号",
    ticket: "课末小测",
    where: ({ disks, from, to }) => `${disks} 层塔要从 ${from} 搬到 ${to}。搬最大的盘时，其余的盘必须等在`,
    why: "柱。为什么？",
    whereAnswer: ({ from, to }) => `留在 ${from}，会压住最大的盘；放在 ${to}，最大的盘就放不上去。`,
    oneMore: (disks) => `你会搬 ${disks} 层塔。为什么你也就会搬 ${disks + 1} 层塔？`,
    oneMoreAnswer: (disks) =>
      `先把上面 ${disks} 层搬开（这我会），再搬最大的盘，最后把这 ${disks} 层搬上去。`,
    badSeed: (seed, max) => `题单编号要是不超过 ${grouped(max)} 的整数，不能是${quoted(seed)}。`,
  },
});
