import { expect, test } from "vitest";
import { parseHandIn, printHandIn } from "./hand-in.ts";
import { parseTask, printTask } from "./spec.ts";

const ABOUT = { id: "a1", title: "题", statement: "", needsRecursion: true, order: "fixed" };
const program = (tests) => ({ ...ABOUT, answer: "program", tests });
const ONE = { input: "1\n", output: "1\n" };
const FILE = printTask(program([ONE]));
const WORK = { pupil: "王芳", task: { id: "a1", title: "题" }, language: "python", code: "print(1)" };
const returning = (returns) =>
  printTask({
    ...ABOUT,
    answer: "function",
    name: "f",
    params: [],
    gives: "value",
    tests: [{ args: [], returns }],
  });

test("a task is read back, also after a byte order mark", () => {
  expect(JSON.parse(FILE)).toMatchObject({ app: "hanoi-lab", kind: "task", version: 1 });
  expect(parseTask(`\ufeff${FILE}\r\n`).value).toEqual(program([ONE]));
});

test.each([
  ["not-ours", "1 2 3"],
  ["not-ours", "null"],
  ["other-kind", printHandIn(WORK)],
  ["newer", FILE.replace('"version":1', '"version":2')],
  ["damaged", FILE.slice(0, -9)],
  ["damaged", printTask(program([]))],
  ["damaged", returning({ $set: 1 })],
  ["damaged", returning({ $dict: [1] })],
  ["damaged", returning({ $int: "1e3" })],
  ["too-many-tests", printTask(program(Array(201).fill(ONE)))],
  ["too-large", printTask(program([{ input: "", output: "汉".repeat(1_750_000) }]))],
  [undefined, printTask(program(Array(200).fill(ONE)))],
])("a task's file is refused as %s (%#)", (error, text) => {
  expect(parseTask(text).error).toBe(error);
});

test("a hand-in keeps no verdict that was written into it", () => {
  expect(parseHandIn(printHandIn({ ...WORK, verdict: "passed" })).value).toEqual(WORK);
});
