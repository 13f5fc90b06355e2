import { quoted } from "../../../i18n/bad-size.ts";
import { define } from "../../../i18n/define.ts";
import { grouped } from "../../../i18n/numbers.ts";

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
    writeMoves: (disks: number): string =>
      `Move ${disks} disks from A to C in the fewest moves. Write each move, such as A → B.`,
    table: "Fill in the fewest moves for each tower.",
    disks: "Disks",
    moves: "Moves",
    rule: "The rule from each number to the next:",
    ruleAnswer: "× 2 + 1",
    steps: "Three disks in three steps. Each picture shows the board after its step. Fill in the pegs.",
    carried: (disks: number, bundle: boolean): string => (bundle ? `${disks} disks` : `Disk ${disks}`),
    fewest: "What is the fewest moves that bring the whole tower to C from here?",
    movesUnit: "moves",
    badSeed: (seed: string | number, max: number): string =>
      `“seed” must be a whole number up to ${grouped(max)}, not ${quoted(seed)}.`,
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
    writeMoves: (disks) => `用最少的步数把 ${disks} 个圆盘从 A 搬到 C。写出每一步，例如 A → B。`,
    table: "每座塔最少要几步？填一填。",
    disks: "圆盘数",
    moves: "步数",
    rule: "前一个数变成后一个数的规律：",
    ruleAnswer: "× 2 + 1",
    steps: "把 3 个圆盘分三步搬完。每幅图是做完这一步的样子，请填上柱子。",
    carried: (disks, bundle) => `${disks} ${bundle ? "个" : "号"}盘`,
    fewest: "从图中的局面开始，把整座塔搬到 C，最少要几步？",
    movesUnit: "步",
    badSeed: (seed, max) => `“seed”要是不超过 ${grouped(max)} 的整数，不能是${quoted(seed)}。`,
  },
});
