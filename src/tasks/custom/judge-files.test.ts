import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hurry, jobRunner, languageOf, madeFrom, rowFor } from "../../../e2e/support/engines.ts";
import { filesOf, pairFiles } from "./judge-files.ts";
import { customTask } from "./task.ts";

const paired = (paths) => pairFiles(paths.split(" ").map((path) => ({ path, text: path })));

test.each([
  ["10.in 10.out 2.ANS 2.IN notes.txt std.cpp", ["2 2.IN 2.ANS", "10 10.in 10.out"]],
  [
    "data/a/1.in data/a/1.out data/b/1.in data/b/1.out",
    ["a/1 data/a/1.in data/a/1.out", "b/1 data/b/1.in data/b/1.out"],
  ],
  ["1.in.txt 1.out.txt", ["1 1.in.txt 1.out.txt"]],
  ["input1.txt output1.txt", ["1 input1.txt output1.txt"]],
  ["input1.in output1.out", ["1 input1.in output1.out"]],
  ["in/1.txt out/1.txt", ["1 in/1.txt out/1.txt"]],
  ["input.txt output.txt", ["1 input.txt output.txt"]],
])("%s are paired", (paths, tests) => {
  expect(paired(paths).value.tests.map(({ name, input, output }) => `${name} ${input} ${output}`)).toEqual(
    tests,
  );
});

test.each([
  ["1.in 1.out 2.in", { kind: "no-output", path: "2.in" }],
  ["1.ans", { kind: "no-input", path: "1.ans" }],
  ["1.in 1.out 1.ans", { kind: "two-files", path: "1.out", other: "1.ans" }],
  ["readme.md", { kind: "no-tests" }],
])("%s are refused", (paths, error) => {
  expect(paired(paths).error).toEqual(error);
});

test("files are read as they are really saved, and what is exported is read back", () => {
  const { value } = pairFiles([
    { path: "1.in", text: "\ufeff2\r\n甲\r\n\u001a" },
    { path: "1.out", text: "1\r2" },
  ]);
  expect(value.tests).toEqual([{ name: "1", input: "2\n甲\n", output: "1\n2" }]);
  expect(pairFiles(filesOf(value)).value).toEqual(value);
});

const FOLDER = "fixtures/marking/tasks/permutations";
const read = (path) => readFileSync(`${FOLDER}/${path}`, "utf8");

test.each(JSON.parse(read("answers/expected.json")))(
  "by a judge's files alone, $file is $verdict",
  async ({ file, verdict, recursive, says }) => {
    const files = readdirSync(`${FOLDER}/tests`).map((path) => ({ path, text: read(`tests/${path}`) }));
    const made = await madeFrom({ given: pairFiles(files).value, needsRecursion: false });
    const code = read(`answers/${file}`);
    const run = jobRunner(languageOf(code));
    let runs = 0;
    if (verdict === "error") hurry();
    const row = await rowFor(customTask(made.value), code, (job) => {
      runs++;
      return run(job);
    });
    expect([row.verdict, row.recursed]).toEqual([verdict, { yes: true, no: false }[recursive]]);
    if (says) expect(row.detail).toContain("with the input “3”. Only the order differs.");
    // A program that never ends costs one time limit, however many tests there are.
    if (verdict === "error") expect([runs, row.tried]).toEqual([1, "0 of 4 tests passed, 3 not run"]);
  },
);
