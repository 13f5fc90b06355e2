import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hurry, programOf } from "../../../e2e/support/engines.ts";
import { realTrace, textbook } from "../../../e2e/support/oracle.ts";
import { CORRECT, MISTAKEN } from "../../../e2e/support/programs.ts";
import cases from "../../../fixtures/marking/programs/expected.json";
import { snapshotAt, stepOfEffect } from "../../trace/trace.ts";
import { markProgram } from "./mark-program.ts";

describe.each(["python", "javascript"])("%s", (language) => {
  const mark = (code, size = 3) => markProgram(programOf(language, code), size);

  test.each(Object.entries(CORRECT[language]))("a correct program is optimal: %s", async (_, code) => {
    const attempt = await mark(code);
    expect(attempt).toMatchObject({ verdict: "optimal", mistakes: [] });
    if (attempt.answers.length > 0) expect(attempt.tried.sizes).toHaveLength(8);
  });

  test.each(Object.entries(MISTAKEN[language]))("%s is found, at its line", async (_, [code, found]) => {
    const { text, ...expected } = found;
    const attempt = await mark(code);
    expect(attempt).toMatchObject(expected);
    if (found.failsAt) expect(attempt.timeline.positionAt(0n)).toHaveLength(found.failsAt);
    if (text) expect(JSON.stringify(attempt.failure)).toContain(text);
  });

  test("the chosen size is the one shown, and its trace is that of the plain function", async () => {
    const { trace, report, tried } = await mark(CORRECT[language].provided, 4);
    expect([report.disks, tried]).toEqual([
      4,
      { sizes: [1, 2, 3, 4, 5, 6, 7, 8], asked: true, refused: [], reached: ["C"], recursed: true },
    ]);
    const steps = Array.from({ length: Number(trace.last) }, (_, index) => {
      const { event, stack, effects: moves } = snapshotAt(trace, BigInt(index + 1));
      return {
        event,
        moves: Number(moves),
        stack: stack.map(({ call }) => `${call.name}(${call.args.join(", ").replaceAll("'", "")})`),
      };
    });
    expect(steps).toEqual(realTrace(4).events.map(({ line, ...step }) => step));
  });
});

test.each([
  ['"A", "B", "C"', "CC"],
  ['"A", "C", "B"', "BB"],
])("a failed program's goal is that of its own call, f(2, %s)", async (pegs, to) => {
  const code = `function f(n, a, b, c) {
    if (n > 1) f(n - 1, a, b, c);
    console.log(a, "->", c);
    if (n > 1) f(n - 1, b, a, c);
  }
  f(2, ${pegs});`;
  expect(await markProgram(programOf("javascript", code), 3)).toMatchObject({
    verdict: "illegal",
    report: { to },
    mistakes: [{ kind: "first-call", line: 2 }],
  });
});

test("a program that fails only for a size that was not chosen still fails", async () => {
  const code = CORRECT.javascript.provided.replace("n === 1", "n === 1 || n === 7");
  expect(await markProgram(programOf("javascript", code), 3)).toMatchObject({
    verdict: "incomplete",
    failsAt: 7,

    report: { disks: 7 },
  });
});

const shared = (file) =>
  programOf(
    file.endsWith(".py") ? "python" : "javascript",
    readFileSync(`fixtures/marking/programs/${file}`, "utf8"),
  );

/** What each case's `says` comes to. */
const FOUND = {
  "three-lists.py": { source: "stacks", report: { moves: 7 } },
  "returns-its-moves.js": { source: "returned" },
  "own-peg-names.py": { tried: { reached: ["D"] } },
  "asks-again-below-two.py": { tried: { refused: [1] } },
  "takes-three-to-ten.py": { tried: { sizes: [1, 2, 3, 4, 5, 6, 7, 8], refused: [1, 2] } },
  "splits-on-a-later-line.py": { answers: ["3", "A B C"] },
  "two-demonstrations.py": { report: { read: { list: { number: 2, of: 2 } } } },
  "base-case-without-return.py": { mistakes: [{ kind: "base-goes-on" }] },
  "size-never-shrinks.py": { mistakes: [{ kind: "no-shrink" }] },
  "loop-for-if.py": { mistakes: [{ kind: "long-loop" }] },
  "full-width-comma.py": { mistakes: [{ kind: "punctuation", typed: "，", meant: "," }] },
  "iterative-wrong-for-even.js": { failsAt: 2, mistakes: [{ kind: "wrong-peg", reached: "B" }] },
  "pours-one-list-into-another.py": { report: { firstIllegal: 2 } },
  "silent-for-one-disk.py": { failsAt: 1, mistakes: [{ kind: "idle-base-case" }] },
  "second-call-repeats-a-peg.py": { mistakes: [{ kind: "repeated-peg" }] },
  "prints-a-fixed-answer.py": { isTypedOut: true, tried: { sizes: [3], asked: false, recursed: false } },
};

test.each(cases)("the shared case $file is $verdict", async ({ file, verdict, line }) => {
  if (file === "loop-for-if.py") hurry();
  expect(await markProgram(shared(file), 3)).toMatchObject({
    verdict,
    faultyLine: line,
    mistakes: [],
    ...FOUND[file],
  });
});

test("a program's printed moves are the effects of its trace", async () => {
  const { trace } = await markProgram(programOf("python", CORRECT.python.homework), 3);
  const effectsIn = (call) =>
    call.body().flatMap((item) => (item.body ? effectsIn(item) : (item.effect ?? [])));
  expect(effectsIn(trace)).toEqual(textbook(3).map((pegs) => ({ name: "move", args: [...pegs] })));
});

test("a move in a program's own lists has its line and its stack", async () => {
  const { trace } = await markProgram(shared("lists-in-a-class.py"), 2);
  const { line, stack } = snapshotAt(trace, stepOfEffect(trace, 3n));
  expect([line, stack.map(({ call }) => `${call.name}(${call.args})`)]).toEqual([
    6,
    ["solve(2,0,1,2)", "solve(1,1,0,2)", "move(1,2)"],
  ]);
});

test("the learner's own answers are given as they are, and too few of them are no fault", async () => {
  const program = shared("splits-on-a-later-line.py");
  expect(await markProgram(program, 3, ["5", "X Y Z"])).toMatchObject({
    verdict: "optimal",
    report: { disks: 5 },
    tried: { sizes: [1, 2, 3, 4, 5, 6, 7, 8], reached: ["Z"] },
  });
  expect(await markProgram(program, 3, ["5"])).toMatchObject({
    verdict: "ran",
    wantsInput: true,
    mistakes: [],
  });
});

test.each([
  "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(int(input())))",
  'def gcd(a, b): return gcd(b, a % b) if b else a\nprint(gcd(*map(int, input().split("/"))) if "/" in input() else int("?"))',
  "from itertools import permutations\nfor p in permutations([1, 2, 3], 2): print(*p)",
  "s, out, log = [3, 2, 1], [], []\nwhile s: out.append(s.pop())\nprint(out)",
  "def sums(n, path):\n    if n == 0: return print(*path)\n    for k in (1, 2):\n        if k <= n: path.append(k); sums(n - k, path); path.pop()\nsums(3, [])",
  'for a, b in [(1, 2), (2, 3)]: print(a, "->", b)',
  "# moves for the Tower of Hanoi\nfor n in range(1, 4): print(n, 2 ** n - 1)",
  "def area_of_disk(r): return 3.14 * r * r",
  "",
])("a program with no tower in it only ran: %j", async (code) => {
  expect(await markProgram(programOf("python", code), 3)).toMatchObject({ verdict: "ran", mistakes: [] });
});

test("sizes at which a program only counts are not claimed, and a solver that gives up is no pass", async () => {
  const { provided } = CORRECT.python;
  const counts = `size = int(input())\nshow = move\nmove = lambda a, c: size < 6 and show(a, c)\n${provided.replace("int(input())", "size")}`;
  expect((await markProgram(programOf("python", counts), 3)).tried.sizes).toEqual([1, 2, 3, 4, 5]);
  const givesUp = provided.replace(/\n {4}hanoi.*\n.*\n.*/, "");
  expect(await markProgram(programOf("python", givesUp), 3)).toMatchObject({
    verdict: "incomplete",
    failsAt: 2,
  });
});

test("a size that a program replaces with its own is turned down, and we call the solver with it", async () => {
  const code = CORRECT.javascript.provided.replace("Number(prompt())", "Math.min(6, prompt())");
  expect((await markProgram(programOf("javascript", code), 3)).tried).toMatchObject({
    sizes: [1, 2, 3, 4, 5, 6, 7, 8],
    refused: [7, 8],
  });
});

test("a number that is not the size changes no verdict", async () => {
  const code = CORRECT.python.provided.replace(/.*$/, 'delay = float(input())\nhanoi(3, "A", "B", "C")');
  expect(await markProgram(programOf("python", code), 3)).toMatchObject({
    verdict: "optimal",
    report: { disks: 3 },
  });
});

test.each([
  [
    "python",
    'def h(n, a, b, c):\n  if n:\n    h(n - 1, a, c, b)\n    yield a, c\n    h(n - 1, b, a, c)\nfor a, c in h(3, "A", "B", "C"): move(a, c)',
  ],
  [
    "javascript",
    'async function h(n, a, b, c) { if (n > 1) { await h(n - 1, a, c, b); move(a, c); await h(n - 1, b, a, c) } }\nh(3, "A", "B", "C")',
  ],
])("a %s solver whose calls make no stack is still held to its size", async (language, code) => {
  expect(await markProgram(programOf(language, code), 3)).toMatchObject({
    verdict: "incomplete",
    report: { disks: 3 },
  });
});

test("an answer that was only a guess never makes the fault", async () => {
  const code = "n = int(input())\nwhile n != 1: n -= 1\nprint(n)";
  expect(await markProgram(programOf("python", code), 3)).toMatchObject({ verdict: "ran", answers: ["4"] });
});

test("as many arrows as a tower needs are its moves, whatever the program is called", async () => {
  const code = 'for k in range(2 ** int(input()) - 1): print("ab"[k // 2 % 2], "->", "cba"[k % 3 // 2 * 2])';
  expect((await markProgram(programOf("python", code), 3)).verdict).toBe("illegal");
});

test.each([
  ["BC AB CB AC BA BC AC", 1],
  ["CA AB CB AC BA BC AC", 1],
  ["BC AC BC", 1],
  // A tower may stand on B, and then the fault is the later move's.
  ["BC AB CA BC AB AC BC", 2],
  ["BC BA CA BC AB AC AC", 7],
  ["BA BC CA", 3],
])("of the typed-out moves %s, number %d is blamed", async (moves, blamed) => {
  for (const write of [(a, b) => `print("${a} -> ${b}")`, (a, b) => `move("peg ${a}", "peg ${b}")`]) {
    const lines = moves.split(" ").map(([from, to]) => write(from, to));
    const { report } = await markProgram(programOf("python", ["hanoi = 1", ...lines].join("\n")), 2);
    expect(report.firstIllegal, lines[0]).toBe(blamed);
  }
});
