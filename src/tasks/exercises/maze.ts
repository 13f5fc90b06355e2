import type { Test } from "../../marking/function/spec.ts";
import { functionTask } from "../function-task.ts";
import type { Task } from "../task.ts";

type Args = [grid: string[][], row: number, col: number];

/** Rows are written with a space between them. */
const argsOf = (rows: string, row: number, col: number): Args => [
  rows.split(" ").map((one) => [...one]),
  row,
  col,
];
const test = (about: string, rows: string, row: number, col: number, returns: boolean): Test<Args> => ({
  about,
  args: argsOf(rows, row, col),
  returns,
});

const SOLUTIONS = {
  python: `def maze(grid, row, col):
    if row < 0 or row >= len(grid) or col < 0 or col >= len(grid[0]):
        return False
    if grid[row][col] != ".":  # BASE
        return grid[row][col] == "E"
    grid[row][col] = "*"
    return (maze(grid, row + 1, col) or maze(grid, row, col + 1)
            or maze(grid, row - 1, col) or maze(grid, row, col - 1))`,
  javascript: `function maze(grid, row, col) {
  if (row < 0 || row >= grid.length || col < 0 || col >= grid[0].length) return false;
  if (grid[row][col] !== ".") return grid[row][col] === "E"; // BASE
  grid[row][col] = "*";
  return maze(grid, row + 1, col) || maze(grid, row, col + 1)
    || maze(grid, row - 1, col) || maze(grid, row, col - 1);
}`,
  c: `bool maze(char grid[][10], int rows, int cols, int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols) return false;
    if (grid[row][col] != '.') return grid[row][col] == 'E'; // BASE
    grid[row][col] = '*';
    return maze(grid, rows, cols, row + 1, col) || maze(grid, rows, cols, row, col + 1)
        || maze(grid, rows, cols, row - 1, col) || maze(grid, rows, cols, row, col - 1);
}`,
  cpp: `bool maze(vector<string> &grid, int row, int col) {
    int rows = grid.size(), cols = grid[0].size();
    if (row < 0 || row >= rows || col < 0 || col >= cols) return false;
    if (grid[row][col] != '.') return grid[row][col] == 'E'; // BASE
    grid[row][col] = '*';
    return maze(grid, row + 1, col) || maze(grid, row, col + 1)
        || maze(grid, row - 1, col) || maze(grid, row, col - 1);
}`,
};

const changed = (part: string, to: string): Pick<typeof SOLUTIONS, "python" | "javascript"> => ({
  python: SOLUTIONS.python.replace(part, to),
  javascript: SOLUTIONS.javascript.replace(part, to),
});

export const maze: Task = functionTask<Args>({
  id: "maze",
  name: "maze",
  otherNames: ["solve", "escape", "reach", "path"],
  params: ["grid", "row", "col"],
  example: argsOf("...# .#.# .#.. ###E", 0, 0),
  size: (grid) => grid.flat().length,
  isCalledAsStated: true,
  tests: [
    test("it starts on the exit", "E", 0, 0, true),
    test("there is no exit", ".", 0, 0, false),
    test("one step right", ".E", 0, 0, true),
    test("one step left", "E.", 0, 1, true),
    test("one step down", ". E", 0, 0, true),
    test("one step up", "E .", 1, 0, true),
    test("a wall, and no way round by the left edge", ".#E", 0, 0, false),
    test("a wall, and no way round by the top edge", ". # E", 0, 0, false),
    test("no diagonal steps", ".# #E", 0, 0, false),
    test("a dead end first", "... .#E .##", 0, 0, true),
    test("a ring of open cells", "...#E .#.#. ...#.", 0, 0, false),
    test("a way that turns in every direction", "..... ####. .E.#. .###. .....", 0, 0, true),
    test("a start in the middle", "E.#... #.#.#. #...#. ###.#. ......", 2, 3, true),
    test("a walled-in exit", "...#.. .#.#E# .#..#. .##... ....#.", 0, 0, false),
  ],
  solutions: SOLUTIONS,
  wrongAnswers: [
    {
      about: "no cell is marked as seen",
      ...changed('grid[row][col] = "*"', "0"),
      fails: "maze([['.', '.', '.'], ['.', '#', 'E'], ['.', '#', '#']], 0, 0)",
      mistake: "not-smaller",
    },
    { about: "it never goes left", ...changed("col - 1", "col + 1"), fails: "maze([['E', '.']], 0, 1)" },
  ],
  text: {
    en: {
      title: "A way out of a maze",
      statement:
        'Write maze(grid, row, col): whether "E" can be reached from that cell, by steps up, down, left and right. grid is a list of rows of "." (open), "#" (wall) and "E". You may change it. Use recursion.',
      hints: [
        "There is a way out from a cell if there is one from any of its four neighbours.",
        "The base cases: outside the grid, a wall, a cell that you have been to, and the exit.",
        "Mark the cell before you try its neighbours, or the calls walk to and fro for ever.",
      ],
      idea: "The waiting calls are the path so far. At a dead end a call returns, and its caller tries another way.",
    },
    zh: {
      title: "走迷宫",
      statement:
        '用递归写出 maze(grid, row, col)：从这一格出发，只能上下左右走，能不能走到 "E"？grid 是二维列表，"." 是路，"#" 是墙。可以修改 grid。',
      hints: [
        "只要四个邻格里有一个能走出去，这一格就能走出去。",
        "递归出口：出了边界、撞到墙、走过的格子，还有出口本身。",
        "先给这一格做上记号，再去试邻格，否则会来回走个不停。",
      ],
      idea: "正在等待的那些调用，就是走到现在的路。碰到死路就返回，上一层再换个方向试。",
    },
  },
});
