import { expect, test } from "vitest";
import { hanoi } from "./support/command.ts";
import { gbk, western } from "./support/encodings.ts";

test.each(["en_US.UTF-8", "zh_CN.UTF-8"])("the command reads GBK and Western lists under %s", (locale) => {
  const env = { ...process.env, LC_ALL: locale };
  const reportOf = (input) => JSON.parse(hanoi(["check", "--json"], { input, env }).stdout);
  expect([gbk("B←A\nC←A\nC←B"), western("A»B\nA»C\nB»C")].map(reportOf)).toMatchObject([
    { verdict: "optimal", to: "CC", read: { encoding: "gbk" } },
    { verdict: "optimal", to: "CC", read: { encoding: "windows-1252" } },
  ]);
});

test("the command loads the detector only for bytes that are not ASCII", () => {
  // Node then names each module that it loads.
  const env = { ...process.env, NODE_DEBUG: "module,esm" };
  const loads = (args, input) => hanoi(args, { input, env }).stderr.includes("jschardet");
  expect([loads(["solve", "3"]), loads(["check"], "A -> C"), loads(["check"], "A → C")]).toEqual([
    false,
    false,
    true,
  ]);
});
