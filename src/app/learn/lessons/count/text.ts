import { define } from "../../../../i18n/define.ts";
import { counted } from "../../../../i18n/numbers.ts";
import type { Peg } from "../../../../puzzle/position.ts";

export const countText = define({
  en: {
    title: "Count the moves",
    summary: "1, 3, 7, 15… and 585 billion years.",
    table: "Fewest moves for each tower",
    columns: { disks: "Disks", moves: "Moves", first: "First to" },
    chart: "How the moves grow, from 1 disk to 10",
    predict: (disks: number): string =>
      `Guess first: what is the fewest moves for ${counted(disks, "disk")}?`,
    predictByRule: (disks: number, before: number): string =>
      `Right! Now use the rule: ${disks - 1} disks take ${before} moves, so ${disks} disks take…?`,
    oneWrong: "Nothing is in its way, so it can go straight to C.",
    once: (before: number): string =>
      `The bundle takes ${counted(before, "move")}, and it travels twice: away, and back on top.`,
    forgot: (before: number): string =>
      `Close! That is the bundle twice, ${before} + ${before}. The largest disk moves too.`,
    tooMany: "A little too many. The largest disk moves only once.",
    counted: (moves: number, before: number): string =>
      before === 0
        ? "Yes, one move. Into the table it goes."
        : `Yes: ${before} to open the door, 1 for the elephant, ${before} to close it. That makes ${moves}.`,
    rule: "1, 3, 7, 15. How do you get from each number to the next?",
    addsTwo: "That takes 1 to 3, but 3 + 2 is 5, not 7.",
    doubles: "3 × 2 is 6, and we need 7. One is missing!",
    formula: "Add 1 to each: 2, 4, 8, 16, 32, 64. It doubles with every disk! So n disks take…?",
    formulaWrong: (moves: number): string =>
      `For 3 disks that gives ${moves}, but the table says 7. 2ⁿ means n twos multiplied.`,
    first: (disks: number): string =>
      `${disks === 3 ? "Right! " : ""}${disks} disks must reach C in the fewest moves. Make just the first move.`,
    firstByRule: (disks: number): string =>
      `Look at the last row of the table. Where does the first of ${disks} disks go?`,
    firstWrong: (chain: string): string => `Think from the bottom up: ${chain}. So where does disk 1 go?`,
    firstDone: (disks: number, peg: Peg): string =>
      `Yes! ${disks} is ${disks % 2 ? "odd" : "even"}, and an ${disks % 2 ? "odd" : "even"} tower starts with ${peg}.`,
    growth: "See it grow: each new disk doubles the moves, and adds one. Ten disks already take 1,023 moves.",
    monks: "And the monks' 64 disks, at one move a second? How long will they take?",
    day: { label: "A day", wrong: "A day is only enough for 16 disks. Keep doubling!" },
    century: { label: "100 years", wrong: "100 years is only enough for 31 disks. Keep doubling!" },
    longer: "Far longer",
    end: "About 585 billion years: over 40 times the age of the universe. The world is safe!",
    watch: "Watch 64",
    extra: "Extra: powers, odd and even",
  },
  zh: {
    title: "数一数步数",
    summary: "1、3、7、15……一直到 5850 亿年。",
    table: "每座塔最少要几步",
    columns: { disks: "层数", moves: "步数", first: "先去" },
    chart: "从 1 个圆盘到 10 个，步数的增长",
    predict: (disks) => `先猜一猜：${disks} 层的塔，最少要搬几步？`,
    predictByRule: (disks, before) => `对！用规律算一算：${disks - 1} 层要 ${before} 步，${disks} 层要几步？`,
    oneWrong: "没有谁挡着它，可以直接去 C 柱。",
    once: (before) => `上面那一捆搬一趟要 ${before} 步，可它要搬两趟：先搬开，再盖回去。`,
    forgot: (before) => `很接近了！${before} + ${before} 是那一捆的两趟，别忘了最大的盘也要走一步。`,
    tooMany: "多了一点。最大的盘只要走一步。",
    counted: (moves, before) =>
      before === 0
        ? "对，只要 1 步。记到表里。"
        : `对！开门 ${before} 步，装大象 1 步，关门 ${before} 步，一共 ${moves} 步。`,
    rule: "1、3、7、15。前一个数怎样变成后一个数？",
    addsTwo: "1 加 2 是 3，可是 3 加 2 是 5，不是 7。",
    doubles: "3 × 2 是 6，可我们要的是 7，还差 1！",
    formula: "每个数都加 1：2、4、8、16、32、64，每多一层就翻一倍！那么 n 层要几步？",
    formulaWrong: (moves) => `这样算，3 层是 ${moves} 步，可表里是 7 步。2ⁿ 表示 n 个 2 相乘。`,
    first: (disks) => `${disks === 3 ? "对！" : ""}要用最少的步数把 ${disks} 层搬到 C 柱。只走第一步试试。`,
    firstByRule: (disks) => `看看表格的最后一行。${disks} 层时，第一步该去哪里？`,
    firstWrong: (chain) => `从最下面往上想：${chain}。那 1 号盘该去哪儿？`,
    firstDone: (disks, peg) =>
      `对！${disks} 是${disks % 2 ? "单" : "双"}数，${disks % 2 ? "单" : "双"}数层的塔，第一步去 ${peg} 柱。`,
    growth: "看它长得多快：每多一层，步数就翻一倍再加 1。10 层已经要 1023 步了。",
    monks: "那和尚的 64 个金盘呢？一秒搬一步，要搬多久？",
    day: { label: "一天", wrong: "一天只够搬 16 层。继续翻倍！" },
    century: { label: "100 年", wrong: "100 年也只够搬 31 层。继续翻倍！" },
    longer: "还要久得多",
    end: "大约 5850 亿年，是宇宙年龄的 40 多倍。放心吧，世界还早着呢！",
    watch: "看 64 层",
    extra: "选学：乘方和单双数",
  },
});
