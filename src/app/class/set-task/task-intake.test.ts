import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { jobRunner } from "../../../../e2e/support/engines.ts";
import { zipOf } from "../../../../e2e/support/zip.ts";
import { filesOf } from "../../../tasks/custom/judge-files.ts";
import { asProgram } from "../../../tasks/custom/plain-tests.ts";
import { customTask } from "../../../tasks/custom/task.ts";
import { readGivenTask } from "./task-intake.ts";

const read = (files) =>
  readGivenTask(
    Object.entries(files).map(([path, content]) => ({ path, open: async () => new Blob([content]) })),
  );
const frozen = (name) => readFileSync(`fixtures/tasks-v1/${name}.json`, "utf8");

test.each([
  ["function", "function power(a, n) { return n ? a * power(a, n - 1) : 1; }", ["a *", "a +"]],
  ["program", "for (let n = 1, last = +prompt(); n <= last; n++) console.log(n);", ["<=", "<"]],
  [
    "drawing",
    "function spiral(s) { if (s > 0) { turtle.forward(s); turtle.right(90); spiral(s - 10); } }",
    ["right", "left"],
  ],
])("a %s task of version 1 opens whole, and marks as it did", async (name, right, slip) => {
  const { app, kind, version, ...whole } = JSON.parse(frozen(name));
  const { spec } = (await read({ "task.json": frozen(name) })).value;
  expect(spec).toEqual(whole);
  const verdictOf = async (code) => (await customTask(spec).mark({ code }, jobRunner("javascript"))).verdict;
  expect([await verdictOf(right), await verdictOf(right.replace(...slip))]).toEqual(["passed", "failed"]);
});

const [INPUT, OUTPUT] = ["2\n张三 李四\n", "是\n"];
const gbk = (hex) => Buffer.from(hex, "hex");
test.each([
  ["loose", { "1.in": INPUT, "1.out": OUTPUT }],
  [
    "from Windows",
    { "1.IN": `\ufeff${INPUT.replace(/\n/g, "\r\n")}`, "1.Ans": Buffer.from(`\ufeff${OUTPUT}`, "utf16le") },
  ],
  ["in GBK", { "1.in": gbk("320ad5c5c8fd20c0eecbc40a"), "1.out": gbk("cac70a") }],
  [
    "in a zip's folder, among other files",
    {
      "t.zip": zipOf({
        "t/data/1.in": INPUT,
        "t/data/1.out": OUTPUT,
        "t/config.json": "{}",
        "t/std.cpp": "",
        "__MACOSX/t/data/._1.in": "\0",
      }),
    },
  ],
])("a judge's tests are the same %s", async (_, files) => {
  expect((await read(files)).value.tests.tests).toEqual([{ name: "1", input: INPUT, output: OUTPUT }]);
});

test("an empty input or output is a test too", async () => {
  expect((await read({ "1.in": "", "1.out": "" })).value.tests.tests).toEqual([
    { name: "1", input: "", output: "" },
  ]);
});

const pairs = (count, text = "1") =>
  Object.fromEntries(
    Array.from({ length: count }, (_, at) => [
      [`${at}.in`, text],
      [`${at}.out`, "1"],
    ]).flat(),
  );
test.each([
  [{ "1.in": "1" }, "1.in has no .out"],
  [pairs(201), "limit of 200 tests"],
  [pairs(251), "more than 500 files. A task may have 200 tests"],
  [pairs(2, "1".repeat(3e6)), "limit of 5 MB"],
  [
    {
      "t.zip": zipOf([
        ["1.in", "1"],
        ["1.out", "1", { crc: 1 }],
      ]),
    },
    "1.out: This file is damaged",
  ],
  [{ "t.zip": zipOf({ "a.py": "" }) }, "There is no task in that"],
  [{ "t.json": frozen("program").replace('"version":1', '"version":2') }, "newer version"],
  [{ "t.json": frozen("program").replace('"lines"', '"any"') }, "damaged"],
  [{ "t.json": frozen("hand-in") }, "a pupil's work"],
])("what is no task is refused with its cause: %#", async (files, cause) => {
  expect((await read(files)).error.says.en).toContain(cause);
});

test("exported tests are read back the same, and a function's are written as a program reads them", async () => {
  const tests = [
    {
      args: [
        [
          [1, 2],
          [3, 4],
        ],
        "a b",
      ],
      returns: [true, { $int: "9007199254740993" }],
    },
  ];
  const files = filesOf(asProgram({ answer: "function", tests }));
  const { value } = await read(Object.fromEntries(files.map(({ path, text }) => [path, text])));
  expect(value.tests.tests).toEqual([
    { name: "1", input: "1 2\n3 4\na b\n", output: "true 9007199254740993\n" },
  ]);
});
