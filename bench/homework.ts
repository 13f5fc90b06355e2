// A class's programs, in the styles that pupils write. Each is given with its verdict.

const solver = (first = "a, c, b", base = "return"): string => `def hanoi(n, a, b, c):
    if n == 1:
        print(a, "->", c)
        ${base}
    hanoi(n - 1, ${first})
    print(a, "->", c)
    hanoi(n - 1, b, a, c)
`;
const ASKS = 'hanoi(int(input("请输入盘子数：")), "A", "B", "C")\n';

export const RIGHT = solver() + ASKS;
export const SWAPPED = solver("a, b, c") + ASKS;

export const HOMEWORK: readonly (readonly [string, string])[] = [
  [RIGHT, "optimal"],
  [`import sys\nsys.setrecursionlimit(10000)\n${RIGHT}`, "optimal"],
  [`import time\nstart = time.time()\n${RIGHT}print("time:", time.time() - start)\n`, "optimal"],
  [`${solver()}hanoi(eval(input()), "A", "B", "C")\n`, "optimal"],
  [`${solver()}if __name__ == "__main__":\n    hanoi(3, "A", "B", "C")\n`, "optimal"],
  [
    `from typing import List
def move(n: int, a: List[int], b: List[int], c: List[int]) -> None:
    if n > 0:
        move(n - 1, a, c, b)
        c.append(a.pop())
        move(n - 1, b, a, c)
n = int(input())
move(n, list(range(n, 0, -1)), [], [])
`,
    "optimal",
  ],
  [
    `count = 0
def hanoi(n, src, mid, dst):
    global count
    if n == 0:
        return
    hanoi(n - 1, src, dst, mid)
    count += 1
    print("第{}步：把{}号盘从{}移到{}".format(count, n, src, dst))
    hanoi(n - 1, mid, src, dst)
hanoi(int(input()), "A", "B", "C")
print("共", count, "步")
`,
    "optimal",
  ],
  [SWAPPED, "illegal"],
  [solver("a, c, b", "pass") + ASKS, "error"],
  [RIGHT.replace("n == 1:", "n == 1："), "error"],
];

/** A judge's ten tests for "print the permutations of 1 to n", and answers to it. */
const orders = (items: readonly number[]): number[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((first) =>
        orders(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
      );

export const PERMUTATION_TESTS: readonly (readonly [string, string])[] = [
  1, 2, 3, 4, 5, 6, 2, 3, 4, 5,
].flatMap((n, at): [string, string][] => [
  [`${at + 1}.in`, `${n}\n`],
  [
    `${at + 1}.out`,
    orders(Array.from({ length: n }, (_, item) => item + 1))
      .map((order) => `${order.join(" ")}\n`)
      .join(""),
  ],
]);

const permuting = (show: string): string => `n = int(input())
def go(done):
    if len(done) == n:
        print(${show})
    for next in range(1, n + 1):
        if next not in done:
            go(done + [next])
go([])
`;

export const PERMUTATION_ANSWERS: readonly (readonly [string, string])[] = [
  [permuting("*done"), "passed"],
  [permuting('" ".join(map(str, done)), ""').replace("input()", 'input("n = ")'), "passed"],
  [permuting("done"), "failed"],
  [permuting("*reversed(done)"), "failed"],
  [
    "import itertools\nfor order in itertools.permutations(range(1, int(input()) + 1)):\n    print(*order)\n",
    "passed",
  ],
  [permuting("*done").replace("int(input())", "input()"), "error"],
  [
    `import sys
n = int(sys.stdin.readline())
used, row = [False] * (n + 1), [0] * n
def place(at):
    if at == n:
        print(*row)
        return
    for value in range(1, n + 1):
        if not used[value]:
            used[value], row[at] = True, value
            place(at + 1)
            used[value] = False
place(0)
`,
    "passed",
  ],
  [permuting("*done").replace("range(1, n + 1)", "range(1, n)"), "failed"],
];
