import { expect, test } from "vitest";
import { markedAs } from "../../../e2e/support/engines.ts";
import { shortestWay } from "../../../e2e/support/oracle.ts";
import { usualPuzzle } from "../../puzzle/puzzle.ts";
import { RULE_SETS } from "../../puzzle/rule-sets.ts";
import { shortest } from "../../puzzle/solvers/shortest.ts";
import { recursionTrace } from "../../views/debugger/hanoi-function/trace.ts";
import { markdownOf, stepsIn } from "./post.ts";

const headings = (markdown) => markdown.match(/^#+ .*/gm).map((line) => line.replace(/^#+ /, ""));
const ownPost = (puzzle, lang = "en") => markdownOf(recursionTrace(puzzle), shortest(puzzle), lang);

test("three disks are the classic post's steps", () => {
  expect(headings(ownPost(usualPuzzle(3)))).toEqual([
    "Move 3 disks from A to C",
    "1 Move 2 disks from A to B",
    "1.1 Move disk 1 from A to C",
    "1.2 Move disk 2 from A to B",
    "1.3 Move disk 1 from C to B",
    "2 Move disk 3 from A to C",
    "3 Move 2 disks from B to C",
    "3.1 Move disk 1 from B to A",
    "3.2 Move disk 2 from B to C",
    "3.3 Move disk 1 from A to C",
  ]);
});

test.each(RULE_SETS)(
  "$id: the steps that do not open are a shortest solution, also from a mixed start",
  (rules) => {
    for (const from of ["AAAA", "BCAA"]) {
      const puzzle = { ...usualPuzzle(4, rules), from };
      const steps = headings(ownPost(puzzle)).slice(1);
      const moves = steps.filter((step, index) => !steps[index + 1]?.startsWith(`${step.split(" ")[0]}.`));
      expect(moves.filter((move) => !/ disk \d from . to .$/.test(move))).toEqual([]);
      expect(moves).toHaveLength(shortestWay(from, puzzle.to, rules.id).length);
    }
  },
);

test("eight disks open whole, and more as deep as the limit allows", () => {
  const sizes = [8, 9, 64].map((disks) => stepsIn(recursionTrace(usualPuzzle(disks)), true));
  expect(sizes.map(({ steps, isWhole }) => [steps.length, isWhole])).toEqual([
    [381, true],
    [381, false],
    [381, false],
  ]);
  expect(ownPost(usualPuzzle(64), "zh")).toContain("最多 400 步");
});

test("a wrong program's outline says what its calls really did", async () => {
  const code =
    'function f(n, a, b, c) { if (n) { f(n - 1, a, b, c); move(a, c); f(n - 1, b, a, c); } }\nf(2, "A", "B", "C");';
  const { trace, timeline } = await markedAs("hanoi", "javascript", code);
  expect(headings(markdownOf(trace, timeline, "en")).slice(1)).toEqual([
    "1 Move disk 1 from A to C",
    "2 A move that breaks the rules",
  ]);
});

test("a program's text stays text", async () => {
  const { trace } = await markedAs(
    "free",
    "javascript",
    'function f(s, n) { return n ? f(s, 0) : s; }\nf("`<b>\\n# ``x", 1);',
  );
  const markdown = markdownOf(trace, undefined, "en");
  expect(markdown).toContain("<b>");
  expect(markdown.replace(/``` .*? ```/g, "")).not.toMatch(/<b>|`/);
});
