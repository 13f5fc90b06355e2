import type { Move, Peg } from "../puzzle/position.ts";
import type { MoveError } from "../puzzle/rules.ts";
import { define } from "./define.ts";
import { counted, grouped, type Whole } from "./numbers.ts";

/** What every board, lesson and report says about the puzzle itself. */
export const puzzleText = define({
  en: {
    moved: ({ disk, from, to }: Move): string => `Disk ${disk} moved from ${from} to ${to}.`,
    illegal(error: MoveError): string {
      if (error.code === "empty-peg") return `Peg ${error.peg} has no disk to take.`;
      if (error.code === "same-peg") return `A disk cannot move from ${error.peg} to the same peg.`;
      if (error.code === "forbidden")
        return `From ${error.from}, a disk can go only to ${error.open.join(" or ")}.`;
      return `Disk ${error.disk} is larger than disk ${error.onto}, so it cannot go on top.`;
    },
    rules: (goal: Peg | undefined, arrows?: boolean): string =>
      `${goal ? `Move all the disks to peg ${goal}` : "Make the goal picture"}, one disk at a time${arrows ? " along the arrows" : ""}. Never put a larger disk on a smaller one.`,
    moves: (moves: Whole): string => counted(moves, "move"),
  },
  zh: {
    moved: ({ disk, from, to }) => `${disk} 号盘从 ${from} 柱移到 ${to} 柱。`,
    illegal(error) {
      if (error.code === "empty-peg") return `${error.peg} 柱上没有圆盘。`;
      if (error.code === "same-peg") return `圆盘不能从 ${error.peg} 柱又移回 ${error.peg} 柱。`;
      if (error.code === "forbidden") return `从 ${error.from} 柱只能走到 ${error.open.join("、")} 柱。`;
      return `${error.disk} 号盘比 ${error.onto} 号盘大，大盘不能压小盘。`;
    },
    rules: (goal, arrows) =>
      `${goal ? `把圆盘全部搬到 ${goal} 柱` : "把圆盘摆成目标图的样子"}。${arrows ? "顺着箭头，" : ""}一次只能搬一个，大盘不能压小盘。`,
    moves: (moves) => `${grouped(moves)} 步`,
  },
});
