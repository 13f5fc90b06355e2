import { functionTask, range, testsOf } from "../function-task.ts";
import type { Task } from "../task.ts";

const BOARDS = [1, 0, 0, 2, 10, 4, 40];

const SOLUTIONS = {
  python: `def queens(n):
    board = [["."] * n for _ in range(n)]
    return place(board, 0)

def place(board, row):
    if row == len(board):  # BASE
        return 1
    count = 0
    for col in range(len(board)):
        if is_safe(board, row, col):
            board[row][col] = "Q"
            count += place(board, row + 1)
            board[row][col] = "."
    return count

def is_safe(board, row, col):
    return all(abs(board[r].index("Q") - col) not in (0, row - r) for r in range(row))`,
  javascript: `function queens(n) {
  const board = Array.from({ length: n }, () => Array(n).fill("."));
  return place(board, 0);
}

function place(board, row) {
  if (row === board.length) return 1; // BASE
  let count = 0;
  for (let col = 0; col < board.length; col++) {
    if (isSafe(board, row, col)) {
      board[row][col] = "Q";
      count += place(board, row + 1);
      board[row][col] = ".";
    }
  }
  return count;
}

function isSafe(board, row, col) {
  return board.slice(0, row).every((cells, r) => ![0, row - r].includes(Math.abs(cells.indexOf("Q") - col)));
}`,
  c: `char board[7][7];

bool is_safe(int n, int row, int col) {
    for (int r = 0; r < row; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c] == 'Q' && (c == col || abs(c - col) == row - r)) return false;
    return true;
}

int place(int n, int row) {
    if (row == n) return 1; // BASE
    int count = 0;
    for (int col = 0; col < n; col++) {
        if (is_safe(n, row, col)) {
            board[row][col] = 'Q';
            count += place(n, row + 1);
            board[row][col] = '.';
        }
    }
    return count;
}

int queens(int n) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) board[r][c] = '.';
    return place(n, 0);
}`,
};

const changed = (part: string, to: string): Pick<typeof SOLUTIONS, "python" | "javascript"> => ({
  python: SOLUTIONS.python.replace(part, to),
  javascript: SOLUTIONS.javascript.replace(part, to),
});

export const queens: Task = functionTask<[number]>({
  id: "queens",
  name: "queens",
  params: ["n"],
  example: [4],
  size: (n) => n,
  isCalledAsStated: true,
  outrunsTrace: true,
  tests: testsOf("each board, also those with no way", range(1, 7), (n) => BOARDS[n - 1] as number),
  solutions: SOLUTIONS,
  wrongAnswers: [
    { about: "a queen is never taken back", ...changed('board[row][col] = "."', "0"), fails: "queens(4)" },
    { about: "the diagonals are forgotten", ...changed("0, row - r", "0, 0"), fails: "queens(2)" },
  ],
  text: {
    en: {
      title: "Queens",
      statement:
        "Write queens(n): the number of ways to put n queens on a board of n by n, with no two in one row, column or diagonal. n is from 1 to 7, and queens(4) is 2. Keep the board as a list of rows, and the debugger draws it.",
      hints: [
        "Each row has one queen. Place the queen of one row, and the rows below are the same problem.",
        "Write a helper that takes the board and a row. The base case: every row has its queen, which is one way.",
        "For each safe column: place the queen, add the count for the next row, and take the queen back.",
      ],
      idea: "This is backtracking: choose, let the smaller call explore, and undo the choice.",
    },
    zh: {
      title: "n 皇后",
      statement:
        "用递归写出 queens(n)：在 n×n 的棋盘上放 n 个皇后，任何两个都不在同一行、同一列或同一条斜线上，有多少种放法？n 从 1 到 7，queens(4) 是 2。把棋盘存成二维列表，调试器就会把它画出来。",
      hints: [
        "每一行正好放一个皇后。放好这一行，下面各行就是同样的问题。",
        "写一个辅助函数，参数是棋盘和行号。递归出口：每一行都放好了，算一种放法。",
        "对每个安全的列：放下皇后，加上下一行的放法数，再把皇后拿回来。",
      ],
      idea: "这就是回溯：做一个选择，交给更小的调用去试，试完再撤销。",
    },
  },
});
