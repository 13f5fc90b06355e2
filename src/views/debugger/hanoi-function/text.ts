import { define } from "../../../i18n/define.ts";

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

export const functionText = define({
  en: {
    title: "The function",
    words: {
      start: "hanoi(n, from, spare, to):",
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
    words: {
      start: "hanoi(n, 起点, 中转, 终点)：",
      test: "  只有一个圆盘吗？",
      base: "    那就直接搬过去，然后返回。",
      first: "  1. 调用 hanoi：n − 1 个盘搬到中转。",
      move: "  2. 把 n 号盘搬到终点。",
      second: "  3. 调用 hanoi：n − 1 个盘搬到终点。",
      end: "  回到正在等它的那次调用。",
    },
  },
});
