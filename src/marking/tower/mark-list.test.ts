import { expect, test } from "vitest";
import { gbk } from "../../../e2e/support/encodings.ts";
import { textbook } from "../../../e2e/support/oracle.ts";
import { markList } from "./mark-list.ts";

const mark = (pairs, demands = {}, signal = new AbortController().signal) =>
  markList(new Blob(pairs.map(([from, to]) => `${from} -> ${to}\n`)), demands, () => {}, signal);

test("the replay holds the legal moves before the first illegal one", async () => {
  const { verdict, timeline } = await mark(["AC", "AB", "AB", "CB"], { disks: 3 });
  expect([verdict, timeline.length, timeline.positionAt(2n)]).toEqual(["illegal", 2n, "CBA"]);
});

test("a list past the limit is judged whole, and its replay is cut short", async () => {
  const { verdict, report, timeline, cutShort } = await mark(textbook(17));
  expect([verdict, report.moves, timeline.length, cutShort]).toEqual(["optimal", 131_071, 100_000n, true]);
});

test("a file is read in its own encoding, and pasted text as it is", async () => {
  const text = "B←A\nC←A\nC←B";
  const reportOf = async (list) => (await markList(list, {}, () => {}, new AbortController().signal)).report;
  expect(await reportOf(new Blob([gbk(text)]))).toMatchObject({ to: "CC", read: { encoding: "gbk" } });
  expect(await reportOf(text)).toMatchObject({ to: "CC", read: { encoding: "utf-8" } });
});

test("Stop gives no verdict", async () => {
  await expect(mark(["AC"], {}, AbortSignal.abort())).rejects.toMatchObject({ obstacle: "stopped" });
});

test.each([
  ["", 1],
  ["Source: B\n", 2],
])("a wrong first move is blamed, unless the list says that it starts there: %j", async (head, blamed) => {
  const list = `${head}B -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C`;
  const { report } = await markList(list, {}, () => {}, new AbortController().signal);
  expect(report.firstIllegal).toBe(blamed);
});
