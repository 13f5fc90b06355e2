import { define } from "../../../i18n/define.ts";
import { counted } from "../../../i18n/numbers.ts";
import type { Move } from "../../../puzzle/position.ts";
import type { Role } from "../../../puzzle/routines.ts";
import type { Task } from "../../../puzzle/three-steps.ts";
import type { Phrases } from "./source.ts";

export const FUNCTION_CODE = {
  typescript: {
    start: "function hanoi(n: number, source: Peg, spare: Peg, goal: Peg): void {",
    test: "  if (n === 1)",
    base: "    return move(source, goal);",
    first: "  hanoi(n - 1, source, goal, spare);",
    move: "  move(source, goal);",
    second: "  hanoi(n - 1, spare, source, goal);",
    end: "}",
  },
  python: {
    start: "def hanoi(n, source, spare, goal):",
    test: "  if n == 1:",
    base: "    return move(source, goal)",
    first: "  hanoi(n - 1, source, goal, spare)",
    move: "  move(source, goal)",
    second: "  hanoi(n - 1, spare, source, goal)",
    end: "  return",
  },
};

const ROLES_ZH: Record<Role, string> = { source: "起点", park: "暂放", spare: "帮忙", goal: "终点" };
const ends = <T>(pegs: readonly T[]): [T, T] => [pegs[0] as T, pegs[pegs.length - 1] as T];

export const functionText = define({
  en: {
    title: "The function",
    waitsAtStep: (step: number, { disks, to }: Task): string =>
      `waits at step ${step}: ${counted(disks, "disk")} to ${to}`,
    resumes: (step: number): string => `goes on after step ${step}`,
    moves: ({ disk, from, to }: Move, step?: number): string =>
      `${step ? `step ${step}: ` : ""}moves disk ${disk} from ${from} to ${to}`,
    fails: "tries a move that breaks the rules",
    phrases: {
      start: ({ name, params }) => `${name}(n, ${params.join(", ")}):`,
      base: "  No disks? Then go back.",
      split: "  Choose k, the quickest split.",
      step: (step, number) =>
        `  ${number}. ${step.calls === undefined ? "Move disk n" : `Call ${step.calls}: ${step.size.replace("-", "−")} disks`}, ${ends(step.pegs).join(" to ")}.`,
      end: "  Go back to the call that waits.",
    } as Phrases,
    words: {
      start: "hanoi(n, source, spare, goal):",
      test: "  Is there just one disk?",
      base: "    Then move it, and go back.",
      first: "  1. Call hanoi: n − 1 disks to the spare.",
      move: "  2. Move disk n across.",
      second: "  3. Call hanoi: n − 1 disks onto it.",
      end: "  Go back to the call that waits.",
    },
  },
  zh: {
    title: "函数",
    waitsAtStep: (step, { disks, to }) => `在第 ${step} 步等待：${disks} 层去 ${to}`,
    resumes: (step) => `第 ${step} 步完成，接着往下做`,
    moves: ({ disk, from, to }, step) =>
      `${step ? `第 ${step} 步：` : ""}把 ${disk} 号盘从 ${from} 移到 ${to}`,
    fails: "想走的这一步违反了规则",
    phrases: {
      start: ({ name, params }) => `${name}(n, ${params.map((role) => ROLES_ZH[role]).join(", ")})：`,
      base: "  没有圆盘？那就返回。",
      split: "  选出最快的分法 k。",
      step: (step, number) =>
        `  ${number}. ${step.calls === undefined ? "搬 n 号盘" : `调用 ${step.calls}：${step.size.replace("-", "−")} 层`}，${ends(
          step.pegs,
        )
          .map((role) => ROLES_ZH[role])
          .join(" → ")}。`,
      end: "  回到正在等它的那次调用。",
    },
    words: {
      start: "hanoi(n, 起点, 帮忙, 终点)：",
      test: "  只有一个圆盘吗？",
      base: "    那就直接搬过去，然后返回。",
      first: "  1. 调用 hanoi：n − 1 层搬到帮忙的柱子。",
      move: "  2. 把 n 号盘搬到终点。",
      second: "  3. 调用 hanoi：n − 1 层搬到终点。",
      end: "  回到正在等它的那次调用。",
    },
  },
});
