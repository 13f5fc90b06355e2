// Texts that are read rightly or refused, and never given a false verdict.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import cases from "../../fixtures/marking/outputs/expected.json";
import { check } from "../index.ts";

const solution = (n, a = "A", b = "B", c = "C") =>
  n ? [...solution(n - 1, a, c, b), [n, a, c], ...solution(n - 1, b, a, c)] : [];
const written = (word, ...puzzle) =>
  solution(...(puzzle.length > 0 ? puzzle : [3]))
    .map(word)
    .join("\n");
const arrow = ([, from, to]) => `${from} -> ${to}`;
const sized =
  (sizeOf) =>
  ([disk, from, to]) =>
    `Move disk ${sizeOf(disk)} from ${from} to ${to}`;

test.each(cases)("$file is $verdict", ({ file, orElse = [], ...expected }) => {
  const report = check(readFileSync(`fixtures/marking/outputs/${file}`));
  expect(report).toMatchObject(orElse.includes(report.verdict) ? { verdict: "unreadable" } : expected);
});

test.each([
  ["sizes in tens", written(sized((disk) => disk * 10))],
  ["sizes past the limit on disks", written(sized((disk) => disk * disk * 500))],
  ["a numbered title", `第5题：从A到C\n${written(arrow)}`],
  ["a title with an arrow", `Question 2: A -> C\n${written(arrow)}`],
  ["a closing question", `${written(arrow, 3, 1, 2, 3)}\nAgain? (1/2)`],
  ["closing choices", `${written(arrow, 3, 1, 2, 3)}\n1. Continue  2. Exit`],
  [
    "words run together",
    written(([disk, from, to]) => `move ${disk} from rod${from}to rod${to}`.toLowerCase()),
  ],
])("a list with %s is read", (_, text) => {
  expect(check(text)).toMatchObject({ verdict: "optimal", disks: 3, moves: 7 });
});

test("sizes are held to the moves, and numbers that follow one another are no sizes", () => {
  const tens = written(sized((disk) => disk * 10));
  expect(check(tens.replace("30", "20")).verdict).toBe("illegal");
  expect(check(written(sized((disk) => disk + 1)))).toMatchObject({ verdict: "illegal", disks: 4 });
});

test("disks that are named by size are spoken of so", () => {
  const { read, illegal } = check(written(sized((disk) => disk * 10)).replace("10 from C", "30 from C"));
  expect([read.sizes, illegal.reason]).toEqual([[10, 20, 30], { code: "not-on-top", named: 30, top: 10 }]);
});

test.each(["Exercise 5: from A to C", "第5题：从A到C", "Question 2: A -> C"])(
  "the goal in %j binds the list below it, and not the one above",
  (title) => {
    const toB = written(sized(Number), 3, "A", "C", "B");
    expect(check(`${title}\n${toB}`)).toMatchObject({ verdict: "incomplete", to: "CCC" });
    expect(check(`${toB}\n${title}`).verdict).toMatch(/optimal|unreadable/);
  },
);

test("numbers that go up in twos are sizes only for a known number of disks", () => {
  const text = written(sized((disk) => 2 * disk - 1));
  expect(check(text).problem.cause).toBe("disks-in-twos");
  expect([check(text, { disks: 3 }).verdict, check(text, { disks: 5 }).verdict]).toEqual([
    "optimal",
    "incomplete",
  ]);
});

test("a first move on its title's line is not passed over", () => {
  expect(check(`Case 1: ${written(arrow)}`).verdict).toMatch(/optimal|unreadable/);
});

test.each([0, 3, 6])("a move whose disk is null is never skipped, as line %i", (spoilt) => {
  const text = written(([disk, from, to], at) =>
    JSON.stringify({ disk: at === spoilt ? null : disk, from, to }),
  );
  expect(check(text).verdict).toMatch(/optimal|unreadable/);
});

test.each([2, 3, 4, 5])("a planner's triples for %i disks are never faulted", (disks) => {
  for (const stem of ["d", "disk"]) {
    const piles = [[], Array.from({ length: disks }, (_, at) => disks - at), [], []];
    const top = (peg) => (piles[peg].length > 0 ? stem + piles[peg].at(-1) : `peg${peg}`);
    const lines = solution(disks, 1, 2, 3).map(([disk, from, to]) => {
      piles[from].pop();
      const line = `(move ${stem}${disk} ${top(from)} ${top(to)})`;
      piles[to].push(disk);
      return line;
    });
    expect(check(lines.join("\n")).verdict).toMatch(/optimal|unreadable/);
  }
});
