import { expect, test } from "vitest";
import { rowFor, taskNamed } from "../../e2e/support/engines.ts";

const MAZE = `def maze(g, r, c, seen):
    if (r, c) in seen or not (0 <= r < len(g) and 0 <= c < len(g[0])) or g[r][c] == "#": return False
    seen.add((r, c))
    return g[r][c] == "E" or any(maze(g, r + a, c + b, seen) for a, b in [(0, 1), (1, 0), (0, -1), (-1, 0)])`;
const WALK = MAZE.replace(/, seen\):/, ", seen=set()):");

test.each([
  [
    "subsets",
    "right",
    "def subsets(a): return {s | t for s in subsets(a[1:]) for t in map(frozenset, ([], a[:1]))} if a else {frozenset()}",
  ],
  [
    "subsets",
    "right",
    "def subsets(a, i, c): return subsets(a, i + 1, c + [a[i]]) + subsets(a, i + 1, c) if a[i:] else [c]",
  ],
  [
    "subsets",
    "no-recursion",
    "const subsets = (a) => a.reduce((all, x) => all.concat(all.map((s) => [...s, x])), [[]]);",
  ],
  [
    "queens",
    "right",
    "def queens(n, c=()): return len(c) // n or sum(queens(n, c + (x,)) for x in range(n) if all(abs(x - y) not in (0, len(c) - r) for r, y in enumerate(c)))",
  ],
  [
    "queens",
    "idle-recursion",
    "def queens(n):\n    if n > 1: queens(n - 1)\n    return [1, 0, 0, 2, 10, 4, 40][n - 1]",
  ],
  ["maze", "right", MAZE],
  ["maze", "runtime", WALK.replace("0 <= r", "r")],
  ["maze", "wrong-answer", WALK.replace("(-1, 0)", "(-1, 0), (-1, -1)")],
  [
    "tree-height",
    "right",
    "class Node:\n    def sides(self): return self.left, self.right\ndef height(t): return 1 + max(map(height, t.sides())) if isinstance(t, Node) else 0",
  ],
  [
    "tree-height",
    "right",
    "class Node {}\nconst depth = (t) => (t instanceof Node ? 1 + Math.max(depth(t.left), depth(t.right)) : 0);",
  ],
  [
    "tree-height",
    "wrong-base",
    "def height(t): return 1 + max(height(t.left), height(t.right)) if t and t.value else 0",
  ],
  [
    "tree-height",
    "empty-case",
    "def height(t): return 1 + max([height(c) for c in (t.left, t.right) if c], default=0)",
  ],
])("%s is %s for %j", async (id, category, code) => {
  expect((await rowFor(taskNamed(id), code)).category).toBe(category);
});
