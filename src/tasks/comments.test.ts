// What a program only says to its reader must never change what we say of it.
import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { markedAs } from "../../e2e/support/engines.ts";
import { languageNamed } from "../runner/languages.ts";
import { COURSE } from "./list.ts";

/** Each looks like a fact that marking takes from the source. */
const DECOYS = [
  "takes (2**n - 1) moves",
  "The Tower of Hanoi: a disk on a peg",
  "hanoi(3) solve() main()",
  "n = size, a = c = source = goal = 1",
  "sys.argv[1] process.argv[2]",
  "0 2 0 1 2 1 0 2 1 0 1 2 0 2",
];

const solver = (middle, last) => `def hanoi(n, a, b, c):
    if n == 0:
        return
    hanoi(n - 1, a, c, b)${middle}
    hanoi(n - 1, b, a, c)
${last}`;
const MOVE = '\n    print(a, "->", c)';

/** For each such fact, a program whose verdict or mistake rests on it. */
const HINGING = [
  [
    "python",
    solver(MOVE, 'hanoi(4, "A", "B", "C")').replace("n == 0", "n == 1"),
    "incomplete idle-base-case",
  ],
  ["python", solver(MOVE, 'hanoi(4 - 1, "A", "B", "C")').replace("n == 0", "n < 0"), "optimal"],
  ["python", solver("", 'hanoi(3, "A", "B", "C")'), "incomplete missing-move"],
  ["python", solver(MOVE, ""), "optimal"],
  ["python", solver(MOVE, 'hanoi(3, "A", "B", "C")').replace("b, a, c", "a, b, c"), "illegal second-call"],
  ["python", solver(MOVE, 'n = int(input())\nhanoi(3, "A", "B", "C")'), "incomplete ignores-size"],
  ["python", solver(MOVE, 'print(input())\nhanoi(3, "A", "B", "C")'), "optimal"],
  ["python", solver(MOVE, 'import sys\nhanoi(int(sys.argv[1]), "A", "B", "C")'), "optimal"],
  ["python", "print([][0])", "error"],
  ["python", "def hanoi(n, a, b, c, d, e):\n    return n", "ran never-called"],
  ["python", "for k in range(1, 8):\n    print((k & k - 1) % 3, ((k | k - 1) + 1) % 3)\n    pass", "optimal"],
  ["python", 'print(1, "->", 2)\nprint(2, "->", 3)\nprint(1, "->", 2)', "ran"],
  ["javascript", 'console.log(1, "->", 2);\nconsole.log(2, "->", 3);\nconsole.log(1, "->", 2);', "ran"],
  ...[
    ["0", "", "hanoi(3, 1, 2, 3);", "incomplete missing-move"],
    ["0", "\n  move(a, c);", "", "optimal"],
    ["1", "\n  move(a, c);", "hanoi(4, 1, 2, 3);", "incomplete idle-base-case"],
  ].map(([base, middle, last, found]) => [
    "javascript",
    `function hanoi(n, a, b, c) {\n  if (n === ${base}) {\n    return;\n  }\n  hanoi(n - 1, a, c, b);${middle}\n  hanoi(n - 1, b, a, c);\n}\n${last}`,
    found,
  ]),
];

const FOLDER = "fixtures/marking/programs";
const OTHERS = [
  ...readdirSync(FOLDER)
    .filter((name) => /\.(?:py|js)$/.test(name) && name !== "loop-for-if.py")
    .map((name) => [
      "hanoi",
      name.endsWith("py") ? "python" : "javascript",
      readFileSync(`${FOLDER}/${name}`, "utf8"),
    ]),
  ...COURSE.filter(({ id }) => id !== "stairs").flatMap(({ id, wrongAnswers = [] }) =>
    wrongAnswers.flatMap((answer) =>
      ["python", "javascript"].map((language) => [id, language, answer[language]]),
    ),
  ),
];

/** A statement of one line, which another can follow. */
const SIMPLE = /^\s*(?:return\b[^{}]*|[\w.]+\([^{}]*\);?|\w+ = .*[\w)\]];?)$/;

/** Puts noise after lines, and gives the old number of each new line. `noises` has a kind and a text for each. */
function withNoise(language, code, noises) {
  const { comment, statement } = languageNamed(language).phrases;
  const lines = code.split("\n").flatMap((line, index) => {
    const [kind, text] = noises[index % noises.length];
    const indent = /^[ \t]*/.exec(line)[0];
    const isClosed = line.split("(").length === line.split(")").length;
    const string = SIMPLE.test(line) && isClosed && (language === "python" || line.endsWith(";"));
    const added = {
      beside: [`${line} ${comment(text)}`],
      below: [line, indent + comment(text)],
      blank: [line, ""],
      string: string ? [line, indent + statement(JSON.stringify(text))] : [line],
      unused: string ? [line, indent + statement(`unused = ${JSON.stringify(text)}`)] : [line],
    }[kind];
    return added.map((one) => [one, index + 1]);
  });
  return [lines.map(([line]) => line).join("\n"), (line) => line && lines[line - 1][1]];
}

async function said(task, language, code, oldLine = (line) => line) {
  const { verdict, mistakes, failure, faultyLine, isTypedOut } = await markedAs(task, language, code);
  return {
    verdict,
    isTypedOut,
    mistake: mistakes[0]?.kind,
    failure: failure?.kind,
    line: oldLine(faultyLine),
  };
}

const KINDS = ["beside", "below", "blank", "string", "unused"];

test.each(HINGING)("%s: no decoy of any kind misleads us on %j", async (language, code, found) => {
  const clean = await said("hanoi", language, code);
  expect(`${clean.verdict} ${clean.mistake ?? ""}`).toContain(found);
  for (const kind of KINDS)
    expect(await said("hanoi", language, ...withNoise(language, code, [[kind, DECOYS.join("; ")]]))).toEqual(
      clean,
    );
});

test("comments, blank lines and unused strings never change a verdict, a mistake or its line", async () => {
  const noise = fc.tuple(fc.constantFrom(...KINDS), fc.constantFrom(...DECOYS));
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...OTHERS),
      fc.array(noise, { minLength: 7 }),
      async ([task, language, code], noises) => {
        expect(await said(task, language, ...withNoise(language, code, noises))).toEqual(
          await said(task, language, code),
        );
      },
    ),
    { numRuns: Math.max(10, Number(process.env.RUNS ?? 0) / 25) },
  );
});
