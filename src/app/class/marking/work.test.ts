import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { zipOf } from "../../../../e2e/support/zip.ts";
import { pack } from "../../links/program-link.ts";
import { contentOf } from "./kinds.ts";
import { workIn } from "./work.ts";

const HAND_IN = readFileSync("fixtures/tasks-v1/hand-in.json", "utf8");
const { code } = JSON.parse(HAND_IN);
const changed = (change) => JSON.stringify({ ...JSON.parse(HAND_IN), ...change });
const linkTo = (file) => `https://a.example/lab/#/class?mode=marking&work=${pack(file)}`;
const given = (files) =>
  Object.entries(files).map(([path, content]) => ({ path, open: async () => new Blob([content]) }));

async function rowsIn(files, held = []) {
  const work = await workIn(given(files), held);
  if (!work.ok) return work.error;
  return Promise.all(
    work.value.papers.map(async (paper) => {
      const { kind, text, trouble } = await contentOf(paper);
      return [paper.path, trouble ?? kind, text];
    }),
  );
}

test.each([
  ["as it was made", { "a.json": HAND_IN }],
  ["saved again by Notepad", { "A.JSON.txt": Buffer.from(`\ufeff${HAND_IN}\r\n`, "utf16le") }],
  ["in a zip's folder", { "all.zip": zipOf({ "3班/a.json": HAND_IN }) }],
  ["as a link in a text file", { "chat.txt": `Look: ${linkTo(HAND_IN)}.` }],
  ["as a link that a web page has escaped", { chat: `(${linkTo(HAND_IN).replace("&", "&amp;")})好了` }],
])("a hand-in of version 1 opens whole, %s", async (_, files) => {
  expect(await rowsIn(files)).toEqual([["郑伟", "python", code]]);
});

test.each([
  [HAND_IN.slice(0, -9), "damaged-work"],
  [changed({ pupil: " " }), "damaged-work"],
  [changed({ version: 2 }), "newer-work"],
  [readFileSync("fixtures/tasks-v1/program.json", "utf8"), "not-work"],
])("a file that cannot be marked keeps its row, with the cause: %#", async (text, trouble) => {
  expect((await rowsIn({ "a.json": text, "b.py": "pass" }))[0]).toEqual(["a.json", trouble, undefined]);
});

test("a pupil's name is no file name, and a language that does not run here is named", async () => {
  const files = { "1.json": changed({ pupil: "Dr.c" }), "2.json": changed({ language: "cobol" }) };
  expect(await rowsIn(files)).toEqual([
    ["Dr.c", "python", code],
    ["郑伟", "other-language", undefined],
  ]);
});

test("each link of a chat gives one row, which is named by its sender where the link has no name", async () => {
  const chat = [
    `Teacher: do https://a.example/#/code?task=custom&spec=${pack("{}")}`,
    `郑伟妈妈 20:01\n${linkTo(HAND_IN)}\n郑伟妈妈 20:02\n${linkTo(HAND_IN)}`,
    `Bo: ${linkTo(changed({ pupil: "Bo" })).slice(0, -30)}…`,
    `An\r\nhttps://a.example/#/code?task=fib&mode=javascript&program=${pack("1 + 1")}`,
  ].join("\n\n");
  expect(await rowsIn({ chat })).toEqual([
    ["郑伟", "python", code],
    ["Bo", "damaged-work", undefined],
    ["An", "javascript", "1 + 1"],
  ]);
  const { papers } = (await workIn(given({ chat }), [])).value;
  expect(await rowsIn({ chat }, papers)).toBe("nothing-new");
  expect(await rowsIn({ chat: `${chat}\n${linkTo(changed({ code: "2" }))}` }, papers)).toEqual([
    ["郑伟", "python", "2"],
  ]);
});

test("two pupils who send the same program by Copy link keep a row each", async () => {
  const link = `老师，作业：https://a.example/#/code?mode=python&program=${pack("pass")}`;
  const chat = `林梅 20:01\n${link}\n郑伟 20:05\n${link}\n${link}\n${link}`;
  expect((await rowsIn({ chat })).map(([name]) => name)).toEqual([
    "林梅 20:01",
    "郑伟 20:05",
    "老师，作业",
    "老师，作业",
  ]);
  expect(await rowsIn({ chat }, (await workIn(given({ chat }), [])).value.papers)).toBe("nothing-new");
});

test("links count against the limit of files", async () => {
  const chat = Array.from({ length: 501 }, (_, at) => linkTo(changed({ pupil: `p${at}` }))).join("\n");
  expect(await rowsIn({ chat })).toBe("too-many");
});

test("tests or a task's file alone are a task, and printed output is work", async () => {
  expect(await rowsIn({ "1.in": "1", "1.out": "1" })).toBe("is-task");
  expect(await rowsIn({ "t.json": readFileSync("fixtures/tasks-v1/program.json") })).toBe("is-task");
  expect(await rowsIn({ "Bo.out": "A -> C" })).toEqual([["Bo.out", "output", "A -> C"]]);
});
