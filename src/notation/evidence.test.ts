// A verdict needs evidence: what is no list never passes, and what surrounds a list does not change its verdict.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { chardet } from "jschardet";
import { describe, expect, test } from "vitest";
import { PAIRS } from "../../e2e/support/oracle.ts";
import { FOOTERS, movesOf, REMARKS, TITLES, WORDINGS, worded } from "../../e2e/support/wordings.ts";
import cases from "../../fixtures/marking/lists/expected.json";
import { MOST_AFTER_ILLEGAL, passes } from "../judge/report.ts";
import { Checker, checkText } from "./checker.ts";

const check = (text, demands = {}) => checkText(text, demands, chardet.detect);
const runs = (usual) => ({ numRuns: Number(process.env.RUNS ?? usual) });
const arrows = (disks) => worded(movesOf(disks), "%F -> %T").join("\n");

test.each(cases)("the shared case $file is $verdict", ({ file, args = [], verdict, orElse = [] }) => {
  const flag = (name) => (args.includes(name) ? args[args.indexOf(name) + 1] : undefined);
  const demands = {
    disks: flag("--disks") && Number(flag("--disks")),
    from: flag("--from"),
    to: flag("--to"),
  };
  const report = check(readFileSync(`fixtures/marking/lists/${file}`), demands);
  expect([verdict, ...orElse]).toContain(report.verdict);
});

test("no paragraph of the installed packages' READMEs passes", () => {
  const paragraphs = readdirSync("node_modules")
    .filter((name) => !name.startsWith(".") && readdirSync(`node_modules/${name}`).includes("README.md"))
    .flatMap((name) => readFileSync(`node_modules/${name}/README.md`, "utf8").split(/\n\s*\n/))
    .filter((paragraph) => paragraph.length < 1000);
  expect(paragraphs.length).toBeGreaterThan(1000);
  const sample = fc.sample(fc.constantFrom(...paragraphs), runs(100));
  expect(sample.filter((paragraph) => passes(check(paragraph)))).toEqual([]);
});

const CRASHES = [
  'Traceback (most recent call last):\n  File "a.py", line 3, in <module>\nRecursionError: too deep',
  "Segmentation fault (core dumped)",
  "hanoi.c:3:1: error: expected ';' before 'a'",
  'Exception in thread "main" java.lang.StackOverflowError\n\tat Main.hanoi(Main.java:1)',
  "Uncaught RangeError: Maximum call stack size exceeded",
  "Process returned -1073741571 (0xC00000FD)   execution time : 1.2 s",
];

test("a crash is named and never passes, wherever the list stops", () => {
  const parts = [fc.constantFrom(...WORDINGS), fc.nat(7), fc.constantFrom(...CRASHES)];
  fc.assert(
    fc.property(...parts, ({ pattern, pegs, glue }, moves, crash) => {
      const list = worded(movesOf(3).slice(0, moves), pattern, pegs).join(glue);
      expect(check(`${list}\n${crash}`)).toMatchObject({
        verdict: "unreadable",
        problem: { cause: "crash" },
      });
    }),
    runs(40),
  );
});

/** The textbook's moves, with one of them changed or the last ones left off, or as they are. */
const anyList = (disks) =>
  fc
    .tuple(fc.constantFrom("whole", "changed", "cut"), fc.nat(2 ** disks - 2), fc.constantFrom(...PAIRS))
    .map(([kind, index, [from, to]]) => {
      const moves = movesOf(disks);
      if (kind === "changed") return moves.with(index, { ...moves[index], from, to });
      return kind === "cut" ? moves.slice(0, -1 - (index % 3)) : moves;
    });

test("titles, totals and remarks never turn a pass into a fault, or a fault into a pass", () => {
  const some = (lines) => fc.subarray(lines, { maxLength: 3 });
  const remark = fc.tuple(fc.nat(15), fc.constantFrom(...REMARKS));
  const parts = [some(TITLES), some(FOOTERS), fc.array(remark, { maxLength: 3 })];
  let judged = 0;
  const { numRuns } = runs(50);
  fc.assert(
    fc.property(
      fc.constantFrom(...WORDINGS),
      anyList(4),
      ...parts,
      (wording, moves, above, below, remarks) => {
        const lines = worded(moves, wording.pattern, wording.pegs);
        const bare = check(lines.join(wording.glue));
        if (wording.glue === "\n") for (const [place, line] of remarks) lines.splice(place, 0, line);
        const text = [...above, lines.join(wording.glue), ...below].join("\n");
        const dressed = check(text.replaceAll("%N", "4").replaceAll("%M", moves.length));
        if (dressed.verdict === "unreadable" || bare.verdict === "unreadable") return;
        judged++;
        expect(passes(dressed)).toBe(passes(bare));
      },
    ),
    { numRuns },
  );
  expect(judged).toBeGreaterThan(numRuns * 0.9);
});

test("the fast path and the general path agree", () => {
  const lined = WORDINGS.filter(({ glue, pattern }) => glue === "\n" && !pattern.includes("\n"));
  fc.assert(
    fc.property(fc.constantFrom(...lined), anyList(13), ({ pattern, pegs }, moves) => {
      const bytes = Buffer.from(worded(moves, pattern, pegs).join("\n"));
      // A reader that must keep every move takes no shortcut.
      const [fast, general] = [0, Infinity].map((keep) => {
        const checker = new Checker({}, { keep });
        checker.push(bytes);
        return checker.end();
      });
      expect(fast).toEqual(general);
      expect(fast.moves).toBe(moves.length);
    }),
    runs(1),
  );
});

test("an endless list gets its verdict at the limit on counting", () => {
  const checker = new Checker({});
  const chunk = Buffer.from("A -> C\n".repeat(10_000));
  let chunks = 0;
  while (checker.push(chunk) && chunks < 1000) chunks++;
  expect(chunks).toBeLessThan(120);
  expect(checker.end()).toMatchObject({ firstIllegal: 2, moves: 2 + MOST_AFTER_ILLEGAL, countStopped: true });
});

test("of several lists, the report is of the first that fails, else of the last", () => {
  const run = (disks, list = arrows(disks)) => `${disks} disks:\n${list}\n`;
  expect(check(run(2) + run(3) + run(4))).toMatchObject({
    verdict: "optimal",
    disks: 4,
    read: { list: { number: 3, of: 3 } },
  });
  expect(check(run(2) + run(3, arrows(2)) + run(4))).toMatchObject({
    verdict: "incomplete",
    disks: 3,
    read: { list: { number: 2, of: 3 } },
  });
});

describe.each(
  Object.entries({
    "one line, labelled": (piles) => piles.map((pile, peg) => `${"ABC"[peg]}: ${pile.join(" ")}`).join("  "),
    "one line, bare": (piles) => JSON.stringify(piles),
    "top first": (piles) => piles.map((pile) => `[${pile.toReversed()}]`).join(" "),
    "three lines": (piles) => `${piles.map((pile, peg) => `${"ABC"[peg]}: [${pile}]`).join("\n")}\n`,
    columns: (piles) =>
      `${[2, 1, 0].map((level) => piles.map((pile) => pile[level] ?? "|").join(" ")).join("\n")}\n=====`,
  }),
)("boards: %s", (_, draw) => {
  const piles = [[3, 2, 1], [], []];
  const boards = [draw(piles)];
  for (const { from, to } of movesOf(3)) {
    piles["ABC".indexOf(to)].push(piles["ABC".indexOf(from)].pop());
    boards.push(draw(piles));
  }

  test("are judged by the moves between them", () => {
    expect(check(boards.join("\n"))).toMatchObject({ verdict: "optimal", moves: 7, read: { boards: true } });
    expect(check(boards.slice(0, 6).join("\n"))).toMatchObject({ verdict: "incomplete", remaining: "2" });
  });

  test("a crash right below the last is no pass", () => {
    expect(check(`${boards.join("\n").replace(/\n=+$/, "")}\nSegmentation fault`).problem.cause).toBe(
      "crash",
    );
  });

  test("two that differ by more than one move are no solution", () => {
    expect(check(boards.toSpliced(4, 1).join("\n")).problem.cause).toBe("not-one-move");
  });
});

test.each([
  ["将%D号盘移到%T柱，来自%F柱", "optimal"],
  ["Move disk %D to peg %T", "unreadable"],
  ["disk %D to %T", "unreadable"],
  ["Move disk %F -> %T", "optimal"],
])("a disk's number is no peg: %s is %s", (pattern, verdict) => {
  for (const disks of [3, 4])
    expect(check(worded(movesOf(disks), pattern, "1|2|3").join("\n")).verdict).toBe(verdict);
});
