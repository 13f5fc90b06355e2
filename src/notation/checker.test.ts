import { readFileSync } from "node:fs";
import fc from "fast-check";
import { chardet } from "jschardet";
import { describe, expect, test } from "vitest";
import { after, anyPuzzle, distancesFrom, PAIRS, textbook } from "../../e2e/support/oracle.ts";
import { movesOf, WORDINGS, worded } from "../../e2e/support/wordings.ts";
import cases from "../../fixtures/move-lists/expected.json";
import { usualPuzzle } from "../puzzle/puzzle.ts";
import { Checker, checkText } from "./checker.ts";
import { FORMATS, writeSolution } from "./write.ts";

const check = (text, demands = {}) => checkText(text, demands, chardet.detect);
const runs = (usual) => ({ numRuns: Number(process.env.RUNS ?? usual) });
const written = (puzzle, format, start = 0n, end = 2n ** 1000n) =>
  Buffer.concat(
    Array.from(writeSolution(puzzle, { start, end }, format), (chunk) => Buffer.from(chunk)),
  ).toString();

describe("the shared cases", () => {
  test.each(cases)("$file is $verdict", ({ file, args, orUnreadable, ...expected }) => {
    const bytes = readFileSync(`fixtures/move-lists/${file}`);
    const demands = args.length > 0 ? { disks: Number(args[1]) } : {};
    const report = check(bytes, demands);
    expect(report).toMatchObject(orUnreadable && report.verdict === "unreadable" ? { moves: 0 } : expected);

    const byByte = new Checker(demands, { detect: chardet.detect });
    for (const byte of bytes) byByte.push(Uint8Array.of(byte));
    expect(byByte.end()).toEqual(report);
  });
});

function expectRead({ pattern, pegs, glue }, disks) {
  const list = worded(movesOf(disks), pattern, pegs).join(glue);
  const expected = { verdict: "optimal", disks, moves: 2 ** disks - 1 };
  expect(check(list)).toMatchObject(expected);
  expect(
    check(`Tower of Hanoi\nEnter the number of disks: ${disks}\n${list}\n\nTotal moves: ${expected.moves}\n`),
  ).toMatchObject(expected);
}

test("any wording is read at ten disks", () => {
  fc.assert(
    fc.property(fc.constantFrom(...WORDINGS), (wording) => expectRead(wording, 10)),
    runs(2),
  );
});

describe.each(WORDINGS)("$pattern with $pegs", ({ pattern, pegs, glue }) => {
  const listOf = (moves) => worded(moves, pattern, pegs).join(glue);

  test("is read at each size, with or without a prompt and a total", () => {
    for (const disks of [2, 3, 4]) expectRead({ pattern, pegs, glue }, disks);
  });

  test("one wrong peg is found at the move where a replay finds it", () => {
    const moves = movesOf(4);
    for (const index of [1, 6, 13]) {
      const changed = moves.with(index, { ...moves[index], to: moves[index].from });
      expect(check(listOf(changed))).toMatchObject({
        verdict: "illegal",
        firstIllegal: index + 1,
        moves: 15,
      });
    }
  });

  test("a move that lost a peg is never skipped", () => {
    const lines = worded(movesOf(4), pattern, pegs);
    for (const place of [0, 7, 15]) {
      const broken = worded([{ step: 8, disk: 1, from: "A" }], pattern.replace("%T", ""), pegs);
      expect(check(lines.toSpliced(place, 0, ...broken).join(glue)).verdict, `at ${place}`).toBe(
        "unreadable",
      );
    }
  });
});

test.each(["A ->", "-> C", "D -> E", "A -> B -> C", "A", "A C B", "...", "Move disk 2 from A to"])(
  "%j between moves is reported by its line",
  (line) => {
    expect(check(`A -> B\n\n${line}\nA -> C\nB -> C`).problem).toEqual({
      cause: "damaged-move",
      line: 3,
      text: line,
      example: "A -> B",
    });
  },
);

const THREE = worded(movesOf(3), "%F -> %T").join("\n");

test.each([
  ["Move 3 disks from A to C using B:\n", ""],
  ["Tower of Hanoi (A -> C)\n", "\nAll disks moved from A to C."],
  [">>> hanoi(3, 'A', 'B', 'C')\n", "\nA: [] B: [] C: [3, 2, 1]"],
  ["3 A B C\n", "\n7"],
  ["请输入盘子的个数：3\n将3个盘子从A柱移到C柱的步骤：\n", "\n共移动7次"],
  [
    "def hanoi(n, a, b, c):\n  if n == 1:\n    print(a, '->', c)  # A -> C\n",
    "\nProcess finished with exit code 0",
  ],
])("%j and %j around a list are no moves", (before, behind) => {
  expect(check(before + THREE + behind)).toMatchObject({ verdict: "optimal", disks: 3, moves: 7 });
});

test.each(
  [
    ["", "empty"],
    [" \r\n", "empty"],
    ["\u0000\u0001PK\u0003\u0004\u0000\u0000\u0000", "binary"],
    ["nothing to see", "no-moves"],
    [`Here we go, A to C, wish me luck\n${THREE}`, "move-or-remark"],
    ["A -> B\nA -> D\nB -> C", "fourth-peg"],
    [`5000 disks\n${THREE}`, "too-many-disks"],
    [`A -> C\n${"x".repeat(2 ** 24 + 1)}`, "line-too-long"],
  ].map(([text, cause]) => ({ text, cause })),
)("an unreadable text names its cause: $cause", ({ text, cause }) => {
  expect(check(text).problem.cause).toBe(cause);
});

test("encodings and line endings do not change the verdict", () => {
  const text = worded(movesOf(3), "第%S步：%F→%T").join("\n");
  const gbk = { 第: "b5da", 步: "b2bd", "：": "a3ba", "→": "a1fa" };
  const forms = {
    gbk: Buffer.concat(
      [...text].map((char) => (gbk[char] ? Buffer.from(gbk[char], "hex") : Buffer.from(char))),
    ),
    "utf-16le": Buffer.from(text.replaceAll("\n", "\r\n"), "utf16le"),
    "utf-16be": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    "utf-8": Buffer.from(text.replaceAll("\n", "\r")),
  };
  for (const [encoding, bytes] of Object.entries(forms)) {
    expect(check(bytes)).toMatchObject({
      verdict: "optimal",
      read: { encoding, first: { text: "第1步:A→C" } },
    });
  }
});

test("a table's header row can put the pegs in the other order", () => {
  for (const pegs of ["A|B|C", "1|2|3"]) {
    expect(check(["to,from", ...worded(movesOf(3), "%T,%F", pegs)].join("\n"), { to: "C" }).verdict).toBe(
      "optimal",
    );
  }
});

test("the report says which disk count and goal it used, and why", () => {
  expect(check(THREE).read).toMatchObject({ disksBy: "moved", goalBy: "reached" });
  expect(check(`4 disks\n${THREE}`)).toMatchObject({
    remaining: "8",
    to: "BBBB",
    read: { disksBy: "stated", goalBy: "nearest" },
  });
  expect(check(THREE, { to: "B" })).toMatchObject({ verdict: "incomplete", remaining: "7" });
  expect(check(THREE, { disks: 2 }).illegal).toMatchObject({
    move: 4,
    reason: { code: "empty-peg" },
    position: "BB",
  });
});

test("whatever we print reads back, and a slice is those lines of the whole", () => {
  fc.assert(
    fc.property(
      anyPuzzle(7),
      fc.constantFrom(...FORMATS),
      fc.nat(140),
      fc.nat(140),
      (puzzle, format, start, length) => {
        fc.pre(puzzle.from !== puzzle.to);
        expect(check(written(puzzle, format), { ...puzzle, disks: puzzle.from.length })).toMatchObject({
          verdict: "optimal",
          moves: distancesFrom(puzzle.from).get(puzzle.to),
        });
        const lines = written(puzzle, "text").split(/^/m);
        expect(written(puzzle, "text", BigInt(start), BigInt(start + length))).toBe(
          lines.slice(start, start + length).join(""),
        );
      },
    ),
    runs(20),
  );
  for (const format of FORMATS) {
    for (const disks of [1, 2, 12])
      expect(check(written(usualPuzzle(disks), format))).toMatchObject({ verdict: "optimal", disks });
  }
});

test("any list of moves gets the verdict, first illegal move and first detour of a plain replay", () => {
  const distances = distancesFrom("CCC");
  const list = fc.tuple(fc.nat(7), fc.array(fc.constantFrom(...PAIRS), { maxLength: 6 }), fc.boolean());
  fc.assert(
    fc.property(list, ([good, random, finish]) => {
      const pairs = [...textbook(3).slice(0, good), ...random];
      const positions = ["AAA"];
      for (const pair of pairs) positions.push(positions.at(-1) && after(positions.at(-1), pair));
      while (finish && positions.at(-1) && positions.at(-1) !== "CCC") {
        pairs.push(
          PAIRS.find(
            (pair) => distances.get(after(positions.at(-1), pair)) < distances.get(positions.at(-1)),
          ),
        );
        positions.push(after(positions.at(-1), pairs.at(-1)));
      }
      fc.pre(pairs.length > 0);
      const report = check(pairs.map(([from, to]) => `${from} -> ${to}`).join("\n"), {
        disks: 3,
        from: "A",
        to: "C",
      });
      const left = distances.get(positions.at(-1));
      const detour = positions.findIndex((position, move) => distances.get(position) !== 7 - move);
      if (left === undefined)
        expect(report).toMatchObject({ verdict: "illegal", firstIllegal: positions.indexOf(null) });
      else if (left > 0) expect(report).toMatchObject({ verdict: "incomplete", remaining: String(left) });
      else
        expect(report).toMatchObject(
          detour < 0
            ? { verdict: "optimal" }
            : { verdict: "solved", extra: pairs.length - 7, detour: { move: detour } },
        );
    }),
    runs(60),
  );
});

test("one corrupted move is always caught, also far past the sample", () => {
  const moves = movesOf(10);
  fc.assert(
    fc.property(
      fc.constantFrom(...WORDINGS),
      fc.nat(1022),
      fc.constantFrom(...PAIRS),
      ({ pattern, pegs, glue }, index, [from, to]) => {
        fc.pre(from !== moves[index].from || to !== moves[index].to);
        const text = worded(moves.with(index, { ...moves[index], from, to }), pattern, pegs).join(glue);
        expect(["illegal", "incomplete"]).toContain(check(text).verdict);
      },
    ),
    runs(2),
  );
});

test("a detour and a damaged line keep their line numbers deep in a long list", () => {
  const lines = written(usualPuzzle(19), "text").split("\n");
  const [from, , to] = lines[300_000].split(" ");
  const longer = lines.toSpliced(300_000, 0, `${from} -> ${to}`, `${to} -> ${from}`);
  expect(check(longer.join("\r\n")).detour).toMatchObject({ move: 300_002, line: 300_002 });
  expect(check(lines.with(50_000, "A ->").join("\n")).problem.line).toBe(50_001);
});

test("random text never crashes it, and no control character gets into the report", () => {
  const part = fc.constantFrom(
    ..."ABCabc0123,;:[](){}\n\r \t\u001b\u0007\u009b\u202e第盘个",
    "->",
    "disk ",
    "disks",
    " from ",
    " to ",
    "n=",
  );
  const text = fc.oneof(
    fc.string({ unit: part, maxLength: 120, size: "max" }),
    fc.uint8Array(),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(
      text,
      fc.constantFrom({}, { to: "A" }, { from: "B", to: "B" }, { disks: 2, from: "AB" }),
      (input, demands) => {
        expect(JSON.stringify(check(input, demands))).not.toMatch(
          /\\u00[01]|\\[nrbf]"|[\u0080-\u009f\u202e]/,
        );
      },
    ),
    runs(60),
  );
});

test.each([
  ["disk,from,to\n#N/A,1,3\n2,1,2\n1,3,2\n3,1,3\n1,2,1"],
  ["disk,from\n1,1\n2,1\n1,3\n3,1\n1,2\n2,2\n1,1"],
  ["step,disk,from\n1,1,A\n2,2,A\n3,1,C\n4,3,A\n5,1,B\n6,2,B\n7,1,A"],
  ["Move disk 1 from A to B at 10 °C or so, they say\nMove disk 2 from A to C\nMove disk 1 from B to C"],
])("a spoilt cell, column or first move is refused: %j", (text) => {
  expect(check(text).verdict).toBe("unreadable");
});

// Twelve disks fill more than one decoded block, and fourteen more than the sample.
test.each([
  [" ", 12],
  [", ", 14],
  ["；", 12],
])("a list on one very long line, joined by %j, is read whole", (glue, usual) => {
  const disks = process.env.RUNS ? 14 : usual;
  const text = worded(movesOf(disks), "盘%D: %F -> %T").join(glue);
  expect(check(text)).toMatchObject({ verdict: "optimal", moves: 2 ** disks - 1 });
});

test("only a line with no move on it counts as passed over", () => {
  const text = "Hanoi\nA -> B. That was the easy part of it. A -> C. So far all is going well. B -> C";
  expect(check(text)).toMatchObject({ verdict: "optimal", read: { ignoredLines: 1 } });
});

const TWO = "A -> B\nA -> C\nB -> C";

test.each([
  ["7\n1 3\n1 2\n3 2", "incomplete"],
  [
    "To move all disks, one by one:\nMove disk 1 from A to C\nAll disks are home, with none to move.",
    "unreadable",
  ],
  [`${TWO}\nTotal moves: 7`, "incomplete"],
  ...[
    "Enter a number: 3",
    "请输入一个整数：3",
    "三个盘子：",
    "Solution for four disks:",
    "Введите количество дисков: 4",
  ].map((title) => [`${title}\n${TWO}`, "incomplete"]),
  ...["None -> None", "? -> ?"].flatMap((line) => [
    [`${line}\n${TWO}`, "unreadable"],
    [`${TWO}\n${line}`, "unreadable"],
  ]),
  [`Goal: A -> C\n${TWO}`, "optimal"],
  [`Tower of Hanoi: A -> C\n${THREE}`, "optimal"],
  [`${TWO}\nSummary: A→B, A→C, B→C`, "optimal"],
  [`${TWO}\nA 10-disk tower needs 1023 moves.`, "optimal"],
  ["Move disk 1 from A to BMove disk 2 from A to CMove disk 1 from B to C", "optimal"],
  [
    "1. 先把 n-1 个盘子从 A 移到 B\n2. 再把第 n 个盘子从 A 移到 C\n3. 最后把 n-1 个盘子从 B 移到 C",
    "unreadable",
  ],
  [
    'Steps to solve: {"from": "A", "to": "B"}\n{"from": "A", "to": "C"}\n{"from": "B", "to": "C"}',
    "unreadable",
  ],
  ["- [Sending binary data](#sending-binary-data)", "unreadable"],
  ["[3, 2]\n[]\n[1]\n[3]\n[2, 1]\n[]", "unreadable"],
])("%j is %s", (text, verdict) => {
  expect(check(text).verdict).toBe(verdict);
});
