import { define } from "../../i18n/define.ts";
import { counted } from "../../i18n/numbers.ts";
import type { Task } from "../../puzzle/outline.ts";
import type { Move } from "../../puzzle/position.ts";

// Every notation has the same seven lines, which `core/recursion.ts` counts on.
export const LISTINGS = {
  typescript: [
    "function hanoi(n: number, source: Peg, spare: Peg, goal: Peg): void {",
    "  if (n === 1)",
    "    return move(source, goal);",
    "  hanoi(n - 1, source, goal, spare);",
    "  move(source, goal);",
    "  hanoi(n - 1, spare, source, goal);",
    "}",
  ],
  python: [
    "def hanoi(n, source, spare, goal):",
    "  if n == 1:",
    "    return move(source, goal)",
    "  hanoi(n - 1, source, goal, spare)",
    "  move(source, goal)",
    "  hanoi(n - 1, spare, source, goal)",
    "  return",
  ],
};

export const traceText = define({
  en: {
    notation: "The function",
    notations: { words: "Words", typescript: "TypeScript", python: "Python" },
    words: [
      "hanoi(n, from, spare, to):",
      "  Is there just one disk?",
      "    Then move it, and go back.",
      "  1. Call hanoi: n − 1 disks to the spare.",
      "  2. Move disk n across.",
      "  3. Call hanoi: n − 1 disks onto it.",
      "  Go back to the call that waits.",
    ],
    stack: "Call stack",
    stackTitle: "Call stack: who is waiting",
    noCall: "No call is running.",
    waitsAtStep: (step: number, { disks, to }: Task): string =>
      `waits at step ${step}: ${counted(disks, "disk")} to ${to}`,
    waitsAtLine: (line: number | undefined): string => (line ? `waits at line ${line}` : "waits"),
    resumes: (step: number): string => `goes on after step ${step}`,
    starts: "starts, with its own copy of the values",
    moves: ({ disk, from, to }: Move, step: number | undefined): string =>
      `${step ? `step ${step}: ` : ""}moves disk ${disk} from ${from} to ${to}`,
    fails: "tries a move that breaks the rules",
    returns: (caller: string | undefined): string => (caller ? `done, returns to ${caller}` : "done"),
    strides: { into: "Into", over: "Over", out: "Out" },
    step: (stride: string): string => `Step ${stride.toLowerCase()}`,
    stepBack: (stride: string): string => `Step back ${stride.toLowerCase()}`,
    forwards: "Step",
    backwards: "Back",
    tree: "Call tree",
    up: (levels: number): string => `${counted(levels, "level")} above`,
    run: "Start",
  },
  zh: {
    notation: "函数",
    notations: { words: "文字", typescript: "TypeScript", python: "Python" },
    words: [
      "hanoi(n, 起点, 中转, 终点)：",
      "  只有一个圆盘吗？",
      "    那就直接搬过去，然后返回。",
      "  1. 调用 hanoi：n − 1 个盘搬到中转。",
      "  2. 把 n 号盘搬到终点。",
      "  3. 调用 hanoi：n − 1 个盘搬到终点。",
      "  回到正在等它的那次调用。",
    ],
    stack: "调用栈",
    stackTitle: "调用栈：谁在等待",
    noCall: "现在没有正在进行的调用。",
    waitsAtStep: (step, { disks, to }) => `在第 ${step} 步等待：${disks} 个盘去 ${to}`,
    waitsAtLine: (line) => (line ? `在第 ${line} 行等待` : "正在等待"),
    resumes: (step) => `第 ${step} 步完成，接着往下做`,
    starts: "刚刚开始，有自己的一份参数",
    moves: ({ disk, from, to }, step) =>
      `${step ? `第 ${step} 步：` : ""}把 ${disk} 号盘从 ${from} 移到 ${to}`,
    fails: "想走的这一步违反了规则",
    returns: (caller) => (caller ? `做完了，回到 ${caller}` : "做完了"),
    strides: { into: "步入", over: "步过", out: "步出" },
    step: (stride) => stride,
    stepBack: (stride) => `倒着${stride}`,
    forwards: "向前",
    backwards: "倒退",
    tree: "调用树",
    up: (levels) => `上面还有 ${levels} 层`,
    run: "开始",
  },
});
