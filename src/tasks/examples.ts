import type { Messages } from "../i18n/define.ts";
import type { Lang } from "../i18n/lang.ts";
import type { KnownLanguage, ScriptId } from "../runner/languages.ts";
import { free } from "./free.ts";
import type { Task, TaskText } from "./task.ts";
import { tower } from "./tower/task.ts";

/** A short program on Code's shelf, and the task that it runs under. */
export interface Example {
  /** It names links, so it never changes. */
  readonly id: "tower" | "tree" | "maze" | "fib";
  readonly task: Task;
  readonly text: Messages<TaskText & { readonly idea: string }>;
  /** `lang` is that of the comments. */
  program(language: KnownLanguage, lang: Lang): string;
}

/** An example runs as it opens, so it is in the languages whose engines are small. */
export const EXAMPLE_LANGUAGES: readonly ScriptId[] = ["python", "javascript"];

const written =
  (programs: Readonly<Record<ScriptId, string>>): Example["program"] =>
  ({ id }) =>
    programs[id as ScriptId];

const hanoi: Example = {
  id: "tower",
  task: tower,
  text: {
    en: {
      title: "The tower",
      idea: "Three steps move any tower.",
      statement: "Move the bundle aside, move the largest disk, and put the bundle back. Try more disks.",
    },
    zh: {
      title: "汉诺塔",
      idea: "再高的塔，也只要三步。",
      statement: "把上面一捆挪开，搬最大的圆盘，再把那一捆放回去。多加几个圆盘试试。",
    },
  },
  program: (language, lang) => tower.solution?.(language, lang) as string,
};

const tree: Example = {
  id: "tree",
  task: free,
  text: {
    en: {
      title: "A tree",
      idea: "A trunk, and two smaller trees.",
      statement: "Each call draws a trunk and two smaller trees. Change a number, and press Run.",
    },
    zh: {
      title: "一棵树",
      idea: "一根树干，两棵小一点的树。",
      statement: "每次调用画一根树干和两棵小一点的树。改一个数，再按“运行”。",
    },
  },
  program: written({
    python: `from turtle import *

def tree(size):
    if size < 12:
        dot(9, "hot pink")
        return
    pensize(size / 10)
    forward(size)
    left(25)
    tree(size * 3 // 4)
    right(60)
    tree(size * 2 // 3)
    left(35)
    penup()
    backward(size)
    pendown()

color("saddle brown")
left(90)
tree(80)
`,
    javascript: `function tree(size) {
  if (size < 12) {
    turtle.dot(9, "hot pink");
    return;
  }
  turtle.pensize(size / 10);
  turtle.forward(size);
  turtle.left(25);
  tree(Math.floor(size * 3 / 4));
  turtle.right(60);
  tree(Math.floor(size * 2 / 3));
  turtle.left(35);
  turtle.penup();
  turtle.backward(size);
  turtle.pendown();
}

turtle.color("saddle brown");
turtle.left(90);
tree(80);
`,
  }),
};

const maze: Example = {
  id: "maze",
  task: free,
  text: {
    en: {
      title: "A maze",
      idea: "Try a way, and back out of dead ends.",
      statement:
        "Each call takes one step, and asks the cells around it for the way to E. Move a wall, and press Run.",
    },
    zh: {
      title: "走迷宫",
      idea: "试一条路，走不通就退回来。",
      statement: "每次调用只走一步，再问四周的格子能不能走到 E。挪一堵墙，再按“运行”。",
    },
  },
  program: written({
    python: `maze = [list(row) for row in [
    "....#",
    ".##.#",
    ".#...",
    "#..#E",
]]

def walk(r, c):
    if not (0 <= r < 4 and 0 <= c < 5):
        return False
    if maze[r][c] != ".":
        return maze[r][c] == "E"
    maze[r][c] = "o"
    return (walk(r + 1, c) or walk(r, c + 1)
            or walk(r - 1, c) or walk(r, c - 1))

print(walk(0, 0))
`,
    javascript: `const maze = [
  [..."....#"],
  [...".##.#"],
  [...".#..."],
  [..."#..#E"],
];

function walk(r, c) {
  if (r < 0 || r >= 4 || c < 0 || c >= 5) return false;
  if (maze[r][c] !== ".") return maze[r][c] === "E";
  maze[r][c] = "o";
  return walk(r + 1, c) || walk(r, c + 1) ||
    walk(r - 1, c) || walk(r, c - 1);
}

console.log(walk(0, 0));
`,
  }),
};

const fib: Example = {
  id: "fib",
  task: free,
  text: {
    en: {
      title: "Fibonacci, memoised",
      idea: "Work each answer out once.",
      statement:
        "Each answer is written in memo, and worked out only once. Delete the line that writes it, and count the calls again.",
    },
    zh: {
      title: "记忆化斐波那契",
      idea: "每个答案只算一次。",
      statement: "算出的答案都记在 memo 里，不用再算第二遍。删掉记答案的那一行，再数数调用了几次。",
    },
  },
  program: written({
    python: `memo = {0: 0, 1: 1}

def fib(n):
    if n in memo:
        return memo[n]
    answer = fib(n - 1) + fib(n - 2)
    memo[n] = answer
    return answer

print(fib(6))
`,
    javascript: `const memo = { 0: 0, 1: 1 };

function fib(n) {
  if (n in memo) return memo[n];
  const answer = fib(n - 1) + fib(n - 2);
  memo[n] = answer;
  return answer;
}

console.log(fib(6));
`,
  }),
};

export const EXAMPLES: readonly Example[] = [hanoi, tree, maze, fib];
