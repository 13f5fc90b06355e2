import { expect, test } from "vitest";
import { markProgram } from "../../../marking/mark-program.ts";
import { BLANKS } from "./choices.ts";
import { BLANKS_LINES, runBlanks } from "./run.ts";
import { blanksText } from "./text.ts";

function mark(choices) {
  const blanks = Object.fromEntries(
    Object.keys(BLANKS).map((name, index) => [name, choices.split(" ")[index]]),
  );
  return markProgram({ lines: [], run: (answers) => runBlanks(blanks, answers) }, 3);
}

test.each(["1 move", "0 nothing"])("the base case “%s” is right", async (base) => {
  expect(await mark(`${base} from spare from to spare to`)).toMatchObject({
    verdict: "optimal",
    tried: { sizes: [1, 2, 3, 4, 5, 6, 7, 8] },
  });
});

test.each([
  ["0 move from spare from to spare to", "illegal", "moves-at-zero", "{base}"],
  ["1 nothing from spare from to spare to", "incomplete", "idle-base-case", "{base}"],
  ["1 move from to from to spare to", "illegal", "first-call", "{firstTo}"],
  ["1 move from spare to from spare to", "illegal", "own-move", "{moveFrom}"],
  ["1 move from spare from to from to", "illegal", "second-call", "{secondFrom}"],
])("“%s” is %s by %s, on the line with %s in each language", async (choices, verdict, kind, blank) => {
  const attempt = await mark(choices);
  expect(attempt).toMatchObject({ verdict, mistakes: [{ kind }] });
  for (const { lines } of Object.values(blanksText))
    expect(BLANKS_LINES.linesOf(lines)[attempt.mistakes[0].line - 1]).toContain(blank);
});

test("a function that never stops has no base case", async () => {
  expect(await mark("never move from spare from to spare to")).toMatchObject({
    verdict: "error",
    mistakes: [{ kind: "no-base-case" }],
  });
});
