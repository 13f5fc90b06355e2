import {
  type Cause,
  type HowRead,
  type IllegalReason,
  type JudgedReport,
  MOST_AFTER_ILLEGAL,
  type Problem,
  passes,
} from "../judge/report.ts";
import { LONGEST_LINE_MIB } from "../notation/lines.ts";
import { type Hop, PEGS, type Peg, type Position, tower, towerPeg } from "../puzzle/position.ts";
import { MOST_DISKS } from "../puzzle/puzzle.ts";
import { type RulesId, rulesNamed } from "../puzzle/rule-sets.ts";
import { fewestMoves } from "../puzzle/solvers/shortest.ts";
import { define } from "./define.ts";
import { counted, grouped } from "./numbers.ts";
import { puzzleText } from "./puzzle.ts";
import { ruleSetText } from "./rule-sets.ts";

type Pegs = HowRead["pegs"];

const hop = ({ from, to }: Hop, pegs: Pegs): string => `${pegs[from]} -> ${pegs[to]}`;
function named<T extends IllegalReason>(reason: T, pegs: Pegs): T {
  if (reason.code === "forbidden")
    return { ...reason, from: pegs[reason.from], open: reason.open.map((peg) => pegs[peg]) };
  return "peg" in reason ? { ...reason, peg: pegs[reason.peg] as Peg } : reason;
}
const ownPegs =
  (say: (names: string, letters: readonly string[]) => string) =>
  ({ read: { pegs } }: Pick<JudgedReport, "read">): string =>
    Object.entries(pegs).every(([peg, name]) => peg === name)
      ? ""
      : say(Object.values(pegs).join(", "), Object.keys(pegs));
const ownPegsEn = ownPegs((names, letters) => `Pegs ${names} stand for ${letters.join(", ")}.`);
const ownPegsZh = ownPegs((names, letters) => `柱子 ${names} 依次是 ${letters.join("、")}。`);

function placeOf(position: string, pegs: Pegs): string {
  const peg = towerPeg(position as Position);
  return peg ? pegs[peg] : position;
}

/** Whether the other goal would have taken more moves, so that half of its solution could pass as this one. */
function isShortWay({
  disks,
  from,
  shortest,
  ...report
}: Pick<JudgedReport, "disks" | "from" | "shortest" | "rules">): boolean {
  const rules = rulesNamed(report.rules);
  return PEGS.some(
    (peg) => fewestMoves({ from: from as Position, to: tower(disks, peg), rules }) > BigInt(shortest),
  );
}

const CAUSES_EN: Record<Cause, string> = {
  empty: "There is no text.",
  binary: "This is binary data, not text. Save the moves as plain text or CSV.",
  "line-too-long": `A line is longer than the limit of ${LONGEST_LINE_MIB} MB. Print one move a line.`,
  "no-moves":
    "No moves were found. Print each move with the peg that the disk leaves and the peg that it goes to, or the board after each move.",
  "source-code": "This looks like a program, not its output. Run it, and check what it prints.",
  "damaged-move":
    "This line looks like a move, but a part of it is missing or wrong. Write it like the other moves.",
  "move-or-remark":
    "This line could be a move or a remark, and the verdict depends on which. Remove it, or write it like the other moves.",
  "several-lists": "Another list seems to start at this line. Check one list at a time.",
  "ambiguous-columns": "The columns fit more than one reading. Add a header row such as disk,from,to.",
  "unknown-peg-order":
    "The pegs' names do not say which stands where, and the verdict depends on that. Call them A, B, C and so on.",
  "too-many-disks": `The text states more disks than the limit of ${grouped(MOST_DISKS)}.`,
  crash: "This line shows that the program crashed or did not start. Fix that error, and run it again.",
  "fourth-peg": "This move names a fourth peg, and the puzzle has three. Use only those.",
  "not-one-move":
    "No single move leads to this board from the one before, so these boards are no solution. Print the board after every move.",
  "size-in-doubt":
    "This line may or may not give the number of disks, and the verdict depends on it. Give the number of disks, or remove the line.",
  "disks-in-twos":
    "The disks' numbers go up in twos. They may be sizes, or every other disk may be left out. Give the number of disks, or number them 1, 2, 3.",
  "too-short":
    "This may be a move, but so little among other text proves nothing. Give the number of disks, or remove the other text.",
  "lost-characters":
    "Characters such as Chinese ones seem to have become “?”, as they do in a Windows PowerShell pipe, and the verdict may depend on them. Save the output to a file (program > moves.txt) and check that, or print each move as A -> C.",
};

const CAUSES_ZH: Record<Cause, string> = {
  empty: "没有任何文字。",
  binary: "这是二进制数据，不是文字。请把步骤存成纯文本或 CSV。",
  "line-too-long": `有一行超过了 ${LONGEST_LINE_MIB} MB 的上限。请每行输出一步。`,
  "no-moves": "没有找到任何一步。请写出每一步从哪根柱子到哪根柱子，或者输出每一步之后各根柱子上的圆盘。",
  "source-code": "这像是程序本身，不是它的输出。请先运行，再检查它输出的内容。",
  "damaged-move": "这一行像是一步，但缺了一部分，或者写错了。请把它写成和别的步骤一样。",
  "move-or-remark": "这一行可能是一步，也可能是说明，两种理解的结论不同。请删掉它，或者写成和别的步骤一样。",
  "several-lists": "从这一行起好像是另一组步骤。请一次只检查一组。",
  "ambiguous-columns": "这几列有不止一种读法。请加一行表头，例如 disk,from,to。",
  "unknown-peg-order": "从柱子的名字看不出它们的顺序，而结论和这有关。请依次用字母 A、B、C 来写。",
  "too-many-disks": `文中的圆盘数超过了 ${MOST_DISKS} 个的上限。`,
  crash: "从这一行看，程序崩溃了，或者没有运行起来。请先改正这个错误，再运行一次。",
  "fourth-peg": "这一步用到了第四根柱子，可是这道题只有三根。请只用这三根。",
  "not-one-move": "从上一个局面只走一步，到不了这个局面，所以这不是一个解。请每走一步就输出一次局面。",
  "size-in-doubt": "看不出这一行说的是不是圆盘数，而结论和它有关。请指定圆盘数，或者删掉这一行。",
  "disks-in-twos":
    "圆盘的编号每次加 2，可能是圆盘的大小，也可能是隔一个漏了一个。请给出圆盘数，或者按 1、2、3 编号。",
  "too-short": "这可能是一步，但夹在别的文字里，又太短，不能下结论。请指定圆盘数，或者删掉别的文字。",
  "lost-characters":
    "文中的汉字好像变成了“?”（经过 Windows PowerShell 的管道就会这样），而结论可能和这些字有关。请把输出存成文件（程序 > moves.txt）再检查，或者把每一步输出成 A -> C。",
};

/** A report in words, for the command and the app alike. */
export const verdictText = define({
  en: {
    names: {
      optimal: "Optimal",
      solved: "Solved",
      incomplete: "Incomplete",
      illegal: "Illegal move",
      unreadable: "Unreadable",
      error: "Error",
      ran: "No moves seen",
    },
    summary(report: JudgedReport): string {
      const { moves, illegal, extra, remaining, read } = report;
      if (illegal) {
        const { reason } = illegal;
        const why =
          reason.code === "not-on-top"
            ? `It names disk ${reason.named}, but disk ${reason.top} is on top.`
            : puzzleText.en.illegal(named(reason, read.pegs));
        return `Move ${grouped(illegal.move)} (${hop(illegal, read.pegs)}) breaks the rules. ${why}`;
      }
      const made = counted(moves, "move");
      if (report.verdict === "incomplete")
        return `After ${made} the tower is not finished${remaining ? `: ${counted(BigInt(remaining), "more move")} needed` : ""}.`;
      return extra
        ? `${counted(report.disks, "disk")} in ${made}: legal, with ${counted(extra, "extra move")}.`
        : `${counted(report.disks, "disk")} in ${made}, the fewest possible.`;
    },
    detour: ({ detour, read }: JudgedReport): string =>
      detour
        ? `The first detour is move ${grouped(detour.move)}; ${detour.better ? `the shortest way plays ${hop(detour.better, read.pegs)}` : "the puzzle was already solved"}.`
        : "",
    /** What else the reader of a verdict must know to trust it. */
    caveats: ({
      read: { list, pegs, goalBy },
      countStopped,
      crash,
      verdict,
      ...puzzle
    }: JudgedReport): string[] =>
      [
        goalBy === "reached" && isShortWay(puzzle)
          ? `The tower went to ${placeOf(puzzle.to, pegs)}, which is the shorter of the two ways. Check that this was the task.`
          : undefined,
        list &&
          `The text has ${grouped(list.of)} lists. This is list ${grouped(list.number)}${passes({ verdict }) ? ", and all of them pass" : ", the first that fails"}.`,
        countStopped && `The counting stopped ${grouped(MOST_AFTER_ILLEGAL)} moves or lines after it.`,
        crash && `The program also crashed, on line ${grouped(crash.line)}: ${crash.text}`,
      ].flatMap((line) => line ?? []),
    shortestUnder: (rules: RulesId): string =>
      `Under other rules, “${ruleSetText.en[rules].name}”, these moves are a shortest solution.`,
    atLine: (line: number): string => `Line ${grouped(line)}`,

    problem: ({ cause }: Problem): string => CAUSES_EN[cause],
    example: "A good line looks like this:",
    ownPegs: ownPegsEn,
    howRead({ read, disks, from, to, moves, rules }: JudgedReport): string[] {
      const { first, pegs, ignoredLines } = read;
      const numbering = {
        none: "",
        "from-1": read.sizes
          ? ` The sizes ${read.sizes.join(", ")} stand for disks 1 to ${read.sizes.length}.`
          : " Disks are numbered from 1.",
        "from-0": " Disks are numbered from 0.",
        "from-largest": " Disks are numbered from the largest.",
      };
      const disksBy = {
        option: "as given",
        stated: "as the text states",
        named: "from the disk numbers in the text",
        moved: "from the disks that moved, since the text gives no count",
      };
      const goalBy = {
        option: "as given",
        stated: "as the text states",
        default: "the default",
        reached: "where the tower ends",
        nearest: rules ? "where the moves were heading" : "the nearer of the two other pegs",
      };
      return [
        `Read ${counted(moves, "move")}${read.boards ? " from pictures of the board" : ""} (${read.encoding.toUpperCase()}), passing over ${counted(ignoredLines, "other line")}.`,
        `The first is ${hop(first, pegs)}, on line ${first.line}: ${first.text}`,
        `${ownPegsEn({ read })}${numbering[read.numbering]}`.trim(),
        `Disks: ${disks}, ${disksBy[read.disksBy]}.`,
        `Start: ${placeOf(from, pegs)}. Goal: ${placeOf(to, pegs)}, ${goalBy[read.goalBy]}.`,
      ].filter(Boolean);
    },
  },
  zh: {
    names: {
      optimal: "最优解",
      solved: "完成了",
      incomplete: "没搬完",
      illegal: "违反规则",
      unreadable: "读不懂",
      error: "出错了",
      ran: "没看到移动",
    },
    summary(report) {
      const { moves, illegal, extra, remaining, read } = report;
      if (illegal) {
        const { reason } = illegal;
        const why =
          reason.code === "not-on-top"
            ? `写的是 ${reason.named} 号盘，可最上面是 ${reason.top} 号盘。`
            : puzzleText.zh.illegal(named(reason, read.pegs));
        return `第 ${grouped(illegal.move)} 步（${hop(illegal, read.pegs)}）不合规则：${why}`;
      }
      if (report.verdict === "incomplete")
        return `走了 ${grouped(moves)} 步，塔还没有搬完${remaining ? `，至少还差 ${grouped(BigInt(remaining))} 步` : ""}。`;
      return `${report.disks} 个圆盘用了 ${grouped(moves)} 步，${extra ? `都合规则，但多走了 ${grouped(extra)} 步` : "正是最少的步数"}。`;
    },
    detour: ({ detour, read }) =>
      detour
        ? `第一处弯路在第 ${grouped(detour.move)} 步，${detour.better ? `最短的走法是 ${hop(detour.better, read.pegs)}` : "那时已经搬完了"}。`
        : "",
    caveats: ({ read: { list, pegs, goalBy }, countStopped, crash, verdict, ...puzzle }) =>
      [
        goalBy === "reached" && isShortWay(puzzle)
          ? `塔搬到了 ${placeOf(puzzle.to, pegs)}，这是两条路里较短的一条。请确认题目要的就是它。`
          : undefined,
        list &&
          `文中有 ${grouped(list.of)} 组步骤，这是第 ${grouped(list.number)} 组${passes({ verdict }) ? "，每一组都正确" : "，也是第一个出错的"}。`,
        countStopped && `这一步之后又读了 ${grouped(MOST_AFTER_ILLEGAL)} 步（或行），就不再往下数了。`,
        crash && `程序还崩溃了，见第 ${grouped(crash.line)} 行：${crash.text}`,
      ].flatMap((line) => line ?? []),
    shortestUnder: (rules) => `换成“${ruleSetText.zh[rules].name}”的规则，这些步骤正是最少的步数。`,
    atLine: (line) => `第 ${grouped(line)} 行`,

    problem: ({ cause }) => CAUSES_ZH[cause],
    example: "正确的一行像这样：",
    ownPegs: ownPegsZh,
    howRead({ read, disks, from, to, moves, rules }) {
      const { first, pegs, ignoredLines } = read;
      const numbering = {
        none: "",
        "from-1": read.sizes
          ? `${read.sizes.join("、")} 是圆盘的大小，依次对应 1 到 ${read.sizes.length} 号圆盘。`
          : "圆盘从 1 开始编号。",
        "from-0": "圆盘从 0 开始编号。",
        "from-largest": "圆盘从最大的开始编号。",
      };
      const disksBy = {
        option: "事先给定",
        stated: "文中写明的",
        named: "根据文中的圆盘编号",
        moved: "文中没有写，按动过的圆盘算",
      };
      const goalBy = {
        option: "事先给定",
        stated: "文中写明的",
        default: "默认的终点",
        reached: "塔最后停在这里",
        nearest: rules ? "这些步骤正朝着它走" : "另外两根柱子里较近的一根",
      };
      return [
        `${read.boards ? "从前后局面的变化里" : ""}读到 ${grouped(moves)} 步（${read.encoding.toUpperCase()}），略过 ${ignoredLines} 行其他文字。`,
        `第一步是 ${hop(first, pegs)}，在第 ${first.line} 行：${first.text}`,
        `${ownPegsZh({ read })}${numbering[read.numbering]}`,
        `圆盘数：${disks}（${disksBy[read.disksBy]}）。`,
        `起点：${placeOf(from, pegs)}。终点：${placeOf(to, pegs)}（${goalBy[read.goalBy]}）。`,
      ].filter(Boolean);
    },
  },
});
