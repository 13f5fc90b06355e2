// A pass is earned at sizes that we choose, whatever the program does with its solver.
import { describe, expect, test } from "vitest";
import { markedAs } from "../../../e2e/support/engines.ts";

const ALL = [1, 2, 3, 4, 5, 6, 7, 8];
const python = (move, params = "a, b, c") => `def hanoi(n, ${params}):
    if n > 0:
        hanoi(n - 1, a, c, b)
        ${move}
        hanoi(n - 1, b, a, c)
`;
const PRINTS = python('print(a, "->", c)');
const PUSHES = python("c.append(a.pop())");
const mark = (code, size) =>
  markedAs("hanoi", code.includes("def ") || code.startsWith("print") ? "python" : "javascript", code, size);

test.each([
  ["a password first", `if input("Password: ") != "open": exit()\n${PRINTS}hanoi(3, "A", "B", "C")`],
  ["a size from the command line", `import sys\n${PRINTS}hanoi(int(sys.argv[1]), "x", "y", "z")`],
  [
    "a test of its own total",
    `${python("log.append((a, c))")}log = []\nhanoi(2, 1, 2, 3)\nassert len(log) == 3`,
  ],
  ["a heading with its size", `${PRINTS}print("Moving 2 disks from A to C")\nhanoi(2, "A", "B", "C")`],
  ["disks from 0", `${PRINTS.replace("n > 0", "n >= 0")}size = 2\nhanoi(size - 1, "A", "B", "C")`],
  [
    "disks from 0, behind a question",
    `${PRINTS.replace("n > 0", "n >= 0")}hanoi(int(input().split(",")[1]) - 1, "A", "B", "C")`,
  ],
  ["stacks that are set up elsewhere", `${PUSHES}size = 2\nhanoi(size, list(range(size, 0, -1)), [], [])`],
  ["stacks and no call", PUSHES],
  [
    "its moves as one text",
    'const h = (n, a, b, c) => (n ? h(n - 1, a, c, b) + a + " to " + c + "\\n" + h(n - 1, b, a, c) : "");',
  ],
  [
    "a class that sets up its stacks, and no call",
    "class H { constructor(n) { this.p = [[], [], []]; while (n) this.p[0].push(n--) }\ngo(n, a = 0, b = 1, c = 2) { if (n) { this.go(n - 1, a, c, b); this.p[c].push(this.p[a].pop()); this.go(n - 1, b, a, c) } } }",
  ],
  [
    "its size twice",
    `class Game:\n    def __init__(self, n): self.p = [list(range(n, 0, -1)), [], []]\n    def go(self, n, a, c):\n        if n:\n            self.go(n - 1, a, 3 - a - c); self.p[c].append(self.p[a].pop()); self.go(n - 1, 3 - a - c, c)\nGame(4).go(4, 0, 2)`,
  ],
  [
    "a list for the hand",
    `${python("hand.append(a.pop()); c.append(hand.pop())")}hand = []\nn = 3\nhanoi(n, list(range(n, 0, -1)), [], [])`,
  ],
  [
    "a remark in each call",
    PRINTS.replace("    if", '    print(f"Solving {n} disks from {a} to {c}")\n    if').replace(
      'a, "->", c',
      'f"Move disk {n} from {a} to {c}"',
    ),
  ],
  [
    "a remark in each call, and lists",
    `${python("p[c].append(p[a].pop())").replace("        hanoi", '        print(f"Move {n} from {a} to {c}")\n        hanoi')}n = 3\np = {"A": list(range(n, 0, -1)), "B": [], "C": []}\nhanoi(n, "A", "B", "C")`,
  ],
  [
    "parameters whose names mislead",
    `def hanoi(n, start, end, spare):\n    if n:\n        hanoi(n - 1, start, spare, end); print(start, "->", spare); hanoi(n - 1, end, start, spare)\nhanoi(3, "A", "B", "C")`,
  ],
  [
    "numbered pegs and no call",
    "function h(n, s, t) { if (n) { h(n - 1, s, 3 - s - t); console.log(s, t); h(n - 1, 3 - s - t, t) } }",
  ],
  [
    "its size last, and a list of moves",
    "const h = (a, b, c, log, k) => { if (k) { h(a, c, b, log, k - 1); log.push(a + ' to ' + c); h(b, a, c, log, k - 1) } };",
  ],
  [
    "a solver inside another function",
    "function hanoi(n) { const go = (k, a, b, c) => k && (go(k - 1, a, c, b), move(a, c), go(k - 1, b, a, c)); go(n, 'A', 'B', 'C') }",
  ],
  [
    "arrays by index that are never cleared",
    `const N = 2, rod = [0, 1, 2].map(() => Array(N).fill(0)), top = [N, 0, 0];
for (let i = 0; i < N; i++) rod[0][i] = N - i;
function h(n, s, t) { if (n) { h(n - 1, s, 3 - s - t); rod[t][top[t]++] = rod[s][--top[s]]; h(n - 1, 3 - s - t, t) } }
h(N, 0, 2);`,
  ],
  [
    "a depth that counts up",
    `N = 4\n${PRINTS.replace("n > 0", "n <= N").replaceAll("n - 1", "n + 1")}hanoi(1, "A", "B", "C")`,
  ],
  [
    "a second solver before it",
    `${PRINTS}def each(n, a, b, c):\n    if n: yield from each(n - 1, a, c, b); yield a + " -> " + c; yield from each(n - 1, b, a, c)\nn = 3\nprint(*each(n, *"ABC"), sep="\\n")\nhanoi(n, *"ABC")`,
  ],
])("a right solver with %s passes at every size", async (_, code) => {
  expect(await mark(code)).toMatchObject({
    verdict: "optimal",
    completes: true,
    mistakes: [],
    tried: { sizes: ALL },
  });
});

test("a demonstration that is too tall to run is no fault", async () => {
  const code =
    'function h(n, a, b, c) { if (n) { h(n - 1, a, c, b); console.log(a, "->", c, " ".repeat(2000)); h(n - 1, b, a, c) } }\nh(64, "A", "B", "C")';
  expect(await mark(code)).toMatchObject({ verdict: "optimal", report: { disks: 3 } });
});

test("where the size cannot be changed, only the sizes seen are claimed, and two disks are too few", async () => {
  const fixed = (disks) =>
    mark(
      `${python("p[c].append(p[a].pop())")}p = {"A": ${JSON.stringify(disks)}, "B": [], "C": []}\nhanoi(${disks.length}, "A", "B", "C")`,
    );
  expect(await fixed([3, 2, 1])).toMatchObject({ verdict: "optimal", tried: { sizes: [3], asked: false } });
  expect(await fixed([2, 1])).toMatchObject({
    verdict: "unreadable",
    untried: "small",
    completes: false,
    mistakes: [],
  });
});

test("a typed-out list must reach the chosen size, may be taller, and earns no tick", async () => {
  const code = "AC AB CB AC BA BC AC"
    .split(" ")
    .map(([from, to]) => `print("${from} -> ${to}")`)
    .join("\n");
  const found = async (size) =>
    ((one) => [one.verdict, one.isTypedOut, one.completes])(await mark(code, size));
  expect([await found(2), await found(3), await found(4)]).toEqual([
    ["optimal", true, false],
    ["optimal", true, false],
    ["incomplete", true, false],
  ]);
});

test("a solver that prints only some of its moves is no pass on the strength of them", async () => {
  for (const test of ["n == size", "n > 1", "n != 5"])
    expect(
      (await mark(`size = 6\n${python(`if ${test}: print(a, "->", c)`)}hanoi(size - 1 + 1, "A", "B", "C")`))
        .completes,
    ).toBe(false);
  const lastOnly = `size = 3\n${python('if n == size - 1: print(a, "->", c)').replace("n > 0", "n >= 0")}hanoi(size - 1, "A", "B", "C")`;
  expect((await mark(lastOnly)).verdict).toBe("incomplete");
});

test("a wrong total is pointed out, and a right one or another count is not", async () => {
  const totalOf = async (line) =>
    (await mark(`${PRINTS}hanoi(3, "A", "B", "C")\nprint("${line}")`)).wrongTotal;
  const lines = [
    "Total moves: 8",
    "3 个圆盘共移动 6 次",
    "Total moves for 3 disks: 7",
    "Total steps: 15 calls",
  ];
  const totals = [];
  for (const line of lines) totals.push(await totalOf(line));
  expect(totals).toEqual([8, 6, undefined, undefined]);
});

test("a total that is right only for the size on show is pointed out, unless that size is written in", async () => {
  const totalOf = async (size, total) =>
    (await mark(`${PRINTS}n = ${size}\nhanoi(n, "A", "B", "C")\nprint("Total moves:", ${total})`)).wrongTotal;
  expect([await totalOf("int(input())", "2 * n + 1"), await totalOf(3, 7)]).toEqual([9, undefined]);
});

test("a right solver does not hide a broken way in", async () => {
  const code = `${PUSHES.replaceAll("hanoi", "go")}def hanota(A, B, C):\n    go(len(A), A, C)`;
  expect(await mark(code)).toMatchObject({ verdict: "error", faultyLine: 7 });
});

test("a printout that lacks its last move is no pass, and a short sample is no fault", async () => {
  const showing = (end) =>
    mark(`${python("p[c].append(p[a].pop()); log.append(a + ' -> ' + c)")}n, log = 4, []
p = {"A": list(range(n, 0, -1)), "B": [], "C": []}
hanoi(n, "A", "B", "C")
print(*log[:${end}], sep="\\n")`);
  expect(await showing(-1)).toMatchObject({ verdict: "incomplete", rightOnly: "lists", completes: false });
  expect(await showing(10)).toMatchObject({ verdict: "optimal", completes: true });
});

test("a goal that is announced binds the lists too", async () => {
  const code = `${python('p[c].append(p[a].pop()); print(a, "->", c)')}n = 3
p = {"A": list(range(n, 0, -1)), "B": [], "C": []}
print("Move the tower from A to C")
hanoi(n, "A", "C", "B")`;
  expect(await mark(code)).toMatchObject({ verdict: "incomplete", mistakes: [{ kind: "wrong-peg" }] });
});

test("the goal is named as the program prints it", async () => {
  const code = `${python('p[c].append(p[a].pop()); print(a + 1, "->", c + 1)')}n = 3\np = [list(range(n, 0, -1)), [], []]\nhanoi(n, 0, 1, 2)`;
  expect((await mark(code)).tried.reached).toEqual(["3"]);
});

test("where disk 1 is the program's largest, the verdict says so", async () => {
  const { remarks } = (await mark(`${PUSHES}hanoi(3, [1, 2, 3], [], [])`)).card("en");
  expect(remarks.filter(Boolean).map(({ text }) => text)).toContainEqual(
    expect.stringContaining("disk 1 is the largest"),
  );
});

test("a loop that is told its pegs must keep to one goal", async () => {
  const code = `def solve(n, a, b, c):
    for k in range(1, 2 ** n):
        x, y = [(b, c), (a, c), (a, b)][k % 3]
        if not x or (y and y[-1] < x[-1]): x, y = y, x
        y.append(x.pop())
        print(a, c, b)
n = 3
solve(n, list(range(n, 0, -1)), [], [])`;
  expect(await mark(code)).toMatchObject({
    verdict: "incomplete",
    failsAt: 2,
    mistakes: [{ kind: "wrong-peg" }],
  });
});

/** The steps of a call with n above 1. Each is right for one disk, and some for two or three. */
const WRONG = {
  "no second call": "A(a, c, b); M(a, c); M(b, c)",
  "no first call": "M(a, b); M(a, c); A(b, a, c)",
  "first call swapped": "A(a, b, c); M(a, c); A(b, a, c)",
  "second call swapped": "A(a, c, b); M(a, c); A(b, c, a)",
  "gives up above three": "A(a, c, b); M(a, c); n > 3 OR A(b, a, c)",
};
const WRITERS = {
  python: (steps, move) =>
    `def hanoi(n, a, b, c):\n    if n == 1: return ${move}(a, c)\n    ${steps.replace("OR", "or")}\n`,
  javascript: (steps, move) =>
    `function hanoi(n, a, b, c) {\n  if (n === 1) return ${move}(a, c);\n  ${steps.replace("OR", "||")};\n}\n`,
};

describe.each([
  ["python", "show", 'def show(a, c): print(a, "->", c)\n'],
  ["javascript", "move", ""],
])("%s", (language, move, helper) => {
  test.each(Object.entries(WRONG))(
    "a solver with %s never passes, whatever it demonstrates",
    async (_, steps) => {
      const solver =
        helper +
        WRITERS[language](steps.replaceAll("A(", "hanoi(n - 1, ").replaceAll("M(", `${move}(`), move);
      for (const last of ["", ...[1, 2, 3].map((disks) => `hanoi(${disks}, "A", "B", "C")`)])
        expect([last, (await markedAs("hanoi", language, solver + last)).verdict]).toEqual([
          last,
          expect.stringMatching(/illegal|incomplete/),
        ]);
    },
  );
});
