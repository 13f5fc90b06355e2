import { expect, test } from "vitest";
import { programOf } from "../../../e2e/support/engines.ts";
import { rulesNamed } from "../../puzzle/rule-sets.ts";
import { markProgram } from "./mark-program.ts";

const mark = (language, code, id) =>
  markProgram({ ...programOf(language, code), rules: id && rulesNamed(id) }, 3);

const CLASSIC = `def hanoi(n, a, b, c):
    if n == 0: return
    hanoi(n - 1, a, c, b)
    print(a, "->", c)
    hanoi(n - 1, b, a, c)
hanoi(int(input()), "A", "B", "C")`;

const HOMEWORK = {
  "neighbours, printed, with a total": [
    "adjacent",
    "python",
    `count = 0
def step(n, x, y):
    global count
    count += 1
    print(f"第{count}步：把{n}号盘从{x}移到{y}")
def hanoi3(n, a, b, c):
    if n == 1:
        step(1, a, b)
        step(1, b, c)
    else:
        hanoi3(n - 1, a, b, c)
        step(n, a, b)
        hanoi3(n - 1, c, b, a)
        step(n, b, c)
        hanoi3(n - 1, a, b, c)
hanoi3(int(input("请输入盘子数：")), "A", "B", "C")
print("共", count, "步")`,
  ],
  "neighbours, with two peg parameters": [
    "adjacent",
    "javascript",
    `function go(n, from, to) {
  if (!n) return;
  go(n - 1, from, to);
  console.log(\`Move disk \${n} from \${from} to 2\`);
  go(n - 1, to, from);
  console.log(\`Move disk \${n} from 2 to \${to}\`);
  go(n - 1, from, to);
}
go(+prompt(), 1, 3);`,
  ],
  "neighbours, in its own lists": [
    "adjacent",
    "python",
    `n = int(input())
left, middle, right = list(range(n, 0, -1)), [], []
def solve(k, a, b, c):
    if k:
        solve(k - 1, a, b, c)
        b.append(a.pop())
        solve(k - 1, c, b, a)
        c.append(b.pop())
        solve(k - 1, a, b, c)
solve(n, left, middle, right)
print(right)`,
  ],
  "one-way, two functions on numbered pegs": [
    "cyclic",
    "python",
    `def one(n, p):
    if n == 0: return
    two(n - 1, p)
    print(p, "->", (p + 1) % 3)
    two(n - 1, (p + 2) % 3)
def two(n, p):
    if n == 0: return
    two(n - 1, p)
    print(p, "->", (p + 1) % 3)
    one(n - 1, (p + 2) % 3)
    print((p + 1) % 3, "->", (p + 2) % 3)
    two(n - 1, p)
two(int(input()), 0)`,
  ],
  "one-way, one function that returns its moves": [
    "cyclic",
    "javascript",
    `const next = { A: "B", B: "C", C: "A" };
function cyc(n, s, t) {
  if (n === 0) return [];
  const o = next[s] === t ? next[t] : next[s];
  if (next[s] === t) return [...cyc(n - 1, s, o), [s, t], ...cyc(n - 1, o, t)];
  return [...cyc(n - 1, s, t), [s, o], ...cyc(n - 1, t, s), [o, t], ...cyc(n - 1, s, t)];
}
for (const [a, b] of cyc(Number(prompt()), "A", "C")) console.log(a + " => " + b);`,
  ],
  "four pegs, with a table of splits": [
    "four-pegs",
    "python",
    `n = int(input())
f, best = [0] * (n + 1), [0] * (n + 1)
for i in range(1, n + 1):
    f[i], best[i] = min((2 * f[j] + 2 ** (i - j) - 1, j) for j in range(i))
def hanoi3(n, a, b, c):
    if n == 0: return
    hanoi3(n - 1, a, c, b)
    print(f"{a}->{c}")
    hanoi3(n - 1, b, a, c)
def hanoi4(n, a, b, c, d):
    if n == 0: return
    hanoi4(best[n], a, c, d, b)
    hanoi3(n - best[n], a, c, d)
    hanoi4(best[n], b, a, c, d)
hanoi4(n, "A", "B", "C", "D")
print(f[n])`,
  ],
  "four pegs, in a dictionary of lists": [
    "four-pegs",
    "python",
    `n = int(input())
pegs = {"A": list(range(n, 0, -1)), "B": [], "C": [], "D": []}
def three(n, a, b, c):
    if n:
        three(n - 1, a, c, b)
        pegs[c].append(pegs[a].pop())
        three(n - 1, b, a, c)
def four(n, a, b, c, d):
    if n:
        k = round((2 * n + 1) ** 0.5) - 1
        four(n - k, a, c, d, b)
        three(k, a, c, d)
        four(n - k, b, a, c, d)
four(n, "A", "B", "C", "D")`,
  ],
};

test.each(Object.entries(HOMEWORK))(
  "%s passes under its rules, and is told of them under classic ones",
  async (_, [id, language, code]) => {
    const own = await mark(language, code, id);
    expect(own).toMatchObject({ verdict: "optimal", mistakes: [], tried: { recursed: true } });
    expect(own.tried.sizes).toEqual(expect.arrayContaining([3, 4, 5, 6, 7]));
    const classic = await mark(language, code);
    expect([classic.shortestUnder, classic.mistakes]).toEqual([id, []]);
  },
);

test.each(["adjacent", "cyclic"])(
  "under %s a classic program breaks a rule, and none of its steps is blamed",
  async (id) => {
    expect(await mark("python", CLASSIC, id)).toMatchObject({
      verdict: "illegal",
      mistakes: [],
      report: { illegal: { reason: { code: "forbidden" } } },
      shortestUnder: "classic",
    });
  },
);

test("on four pegs, the textbook's split of two is too long, and the size that shows it is the one on show", async () => {
  const code = `def hanoi(n, a, b, c, d):
    if n == 0: return
    if n == 1: return move(a, d)
    hanoi(n - 2, a, c, d, b)
    move(a, c); move(a, d); move(c, d)
    hanoi(n - 2, b, a, c, d)
hanoi(int(input()), "A", "B", "C", "D")`;
  expect(await mark("python", code, "four-pegs")).toMatchObject({
    verdict: "solved",
    report: { disks: 6, extra: 4 },
  });
});

test("a program that only counts has only run", async () => {
  const code = "def f(n):\n    return 3 * f(n - 1) + 2 if n else 0\nprint(f(int(input())))";
  expect(await mark("python", code, "adjacent")).toMatchObject({ verdict: "ran", mistakes: [] });
});
