import { define } from "../../i18n/define.ts";
import { counted } from "../../i18n/numbers.ts";
import type { Task } from "../../puzzle/outline.ts";
import type { Move } from "../../puzzle/position.ts";

export const traceText = define({
  en: {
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
