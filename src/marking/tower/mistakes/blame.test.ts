// Correct solvers in several styles are spoilt in one place. The blamed line must be that place, or none.
import { expect, test } from "vitest";
import { programOf } from "../../../../e2e/support/engines.ts";
import { passes } from "../../../judge/report.ts";
import { markProgram } from "../mark-program.ts";

const STYLES = {
  "python: provided move, early return": `def hanoi(n, source, spare, goal):
    if n == 1:
        move(source, goal)
        return
    hanoi(n - 1, source, goal, spare)
    move(source, goal)
    hanoi(n - 1, spare, source, goal)
hanoi(int(input()), "A", "B", "C")`,
  "python: prints, else": `def hanoi(n, a, b, c):
    if n == 1:
        print(a, "->", c)
    else:
        hanoi(n - 1, a, c, b)
        print(a, "->", c)
        hanoi(n - 1, b, a, c)
hanoi(3, "A", "B", "C")`,
  "python: helper, stops at 0": `def step(n, a, c):
    print("Move disk", n, "from", a, "to", c)
def hanoi(n, a, c, b):
    if n > 0:
        hanoi(n - 1, a, b, c)
        step(n, a, c)
        hanoi(n - 1, b, c, a)
hanoi(int(input()), "A", "C", "B")`,
  "python: the middle step is a call": `def hanoi(n, a, b, c):
    if n == 1:
        print(a, "-->", c)
    else:
        hanoi(n - 1, a, c, b)
        hanoi(1, a, b, c)
        hanoi(n - 1, b, a, c)
hanoi(4, "A", "B", "C")`,
  "python: three lists": `def hanoi(n, a, b, c):
    if n == 0:
        return
    hanoi(n - 1, a, c, b)
    disk = a.pop()
    c.append(disk)
    hanoi(n - 1, b, a, c)
A, B, C = [3, 2, 1], [], []
hanoi(3, A, B, C)`,
  "python: computed spare": `def hanoi(n, a, c):
    if n == 0:
        return
    b = 6 - a - c
    hanoi(n - 1, a, b)
    print(a, c)
    hanoi(n - 1, b, c)
hanoi(int(input()), 1, 3)`,
  "javascript: gathers its moves": `function hanoi(n, from, to, via) {
  if (n === 0) return;
  hanoi(n - 1, from, via, to);
  moves.push([from, to]);
  hanoi(n - 1, via, to, from);
}
const moves = [];
hanoi(Number(prompt()), "A", "C", "B");
for (const pair of moves) console.log(pair.join(" -> "));`,
  "javascript: three arrays": `function hanoi(n, a, b, c) {
  if (n === 1) {
    c.push(a.pop());
    return;
  }
  hanoi(n - 1, a, c, b);
  c.push(a.pop());
  hanoi(n - 1, b, a, c);
}
hanoi(3, [3, 2, 1], [], []);`,
  "javascript: returns its moves": `function hanoi(n, a, b, c) {
  if (n === 1) return [[a, c]];
  const away = hanoi(n - 1, a, c, b);
  const back = hanoi(n - 1, b, a, c);
  return [...away, [a, c], ...back];
}
hanoi(3, "A", "B", "C");`,
};

/** Each mutant with the lines that were touched. A dropped line is left empty, and its neighbours stand for it. */
function* mutantsOf(code) {
  const lines = code.split("\n");
  const pegs = /hanoi\(n, (.*)\)/.exec(code)[1].split(", ");
  const changed = (index, ...texts) => lines.toSpliced(index, texts.length, ...texts).join("\n");
  for (const [index, line] of lines.entries()) {
    const at = index + 1;
    const replaced = (match, text) =>
      changed(index, line.slice(0, match.index) + text + line.slice(match.index + match[0].length));
    if (!line.startsWith(" ")) continue;
    for (const match of line.matchAll(new RegExp(`(?<!")\\b(?:${pegs.join("|")})\\b(?!")`, "g")))
      for (const peg of pegs) if (peg !== match[0]) yield [replaced(match, peg), [at]];
    for (const match of line.matchAll(/(?<=hanoi\()(?:n - 1|1)|(?<=n - 1, )(\w+), (\w+)/g))
      for (const text of match[1] ? [`${match[2]}, ${match[1]}`] : ["n", "n + 1", "n - 2", "n - 1", "1"])
        if (text !== match[0]) yield [replaced(match, text), [at]];
    for (const match of line.matchAll(/n (?:={2,3}|>) \d/g))
      for (const text of ["n == 0", "n == 1", "n == 2", "n <= 2", "n > 1", "n >= 0", "n != 1", "n < 0"])
        yield [replaced(match, text), [at]];
    yield [changed(index, ""), [at - 1, at + 1]];
    yield [changed(index, `    ${line}`), [at]];
    yield [changed(index, line.replace(/^ {1,4}/, "")), [at]];
    if (lines[index + 1].startsWith(" ")) yield [changed(index, lines[index + 1], line), [at, at + 1]];
  }
}

/** Marks some mutants of a style. It gives the wrong blames, and counts those that fail and those with a line. */
async function blamesIn(style, choose) {
  const mark = (text) => markProgram(programOf(style.split(":")[0], text), 3);
  expect((await mark(STYLES[style])).verdict).toBe("optimal");
  const found = { failed: 0, blamed: 0, wrong: [] };
  for (const [mutant, touched] of [...mutantsOf(STYLES[style])].filter(choose)) {
    const outcome = await mark(mutant);
    const [mistake] = outcome.mistakes;
    // An error's own line is the engine's word, and no blame of ours.
    const line = mistake || !outcome.failure ? outcome.faultyLine : undefined;
    if (!passes(outcome)) found.failed++;
    if (line) found.blamed++;
    if (line && !touched.includes(line))
      found.wrong.push(`${mistake?.kind} at ${line}, not ${touched}:\n${mutant}`);
  }
  return found;
}

// A long run takes every mutant, and a short one every sixth, from where the seed says.
const GROUPS = process.env.RUNS ? Object.keys(STYLES).map((style) => [[style]]) : [[Object.keys(STYLES)]];
const isTaken = (_, index) => process.env.RUNS || index % 6 === Number(process.env.SEED ?? 1) % 6;

test.each(GROUPS)("the blamed line is the mutated one, or none: %j", { timeout: 240_000 }, async (styles) => {
  const all = [];
  for (const style of styles) all.push(await blamesIn(style, isTaken));
  const sum = (count) => all.reduce((total, one) => total + one[count], 0);
  expect(all.flatMap(({ wrong }) => wrong)).toEqual([]);
  expect(sum("blamed") / sum("failed")).toBeGreaterThan(0.2);
});
