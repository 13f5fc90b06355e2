import { spawnSync } from "node:child_process";
import * as library from "hanoi-lab";
import { expect, test } from "vitest";
import EXPORTS from "../../fixtures/released/exports.json" with { type: "json" };
import { REPORTS } from "./reports.ts";

const { check, distance, HanoiError, solve, TowerOfHanoi } = library;

test("the built package has the released exports", () => {
  const kinds = Object.entries(library).map(([name, value]) => [name, typeof value]);
  expect(Object.fromEntries(kinds)).toMatchObject(EXPORTS);
  expect(library.default).toBe(TowerOfHanoi);
});

test("programs written against the released types still compile", () => {
  const tsc = ["node_modules/typescript/bin/tsc", "-p", "e2e/released/programs"];
  expect(spawnSync(process.execPath, tsc, { encoding: "utf8" })).toMatchObject({ status: 0, stdout: "" });
});

test("solve and distance", () => {
  const solution = solve({ disks: 2, from: "b", to: "A" });
  expect([...solution]).toEqual([
    { disk: 1, from: "B", to: "C" },
    { disk: 2, from: "B", to: "A" },
    { disk: 1, from: "C", to: "A" },
  ]);
  expect([solution.length, solution.positionAt(1), solution.positionAt(3n)]).toEqual([3n, "CB", "AA"]);
  expect(solve({ disks: 1000 }).moveAt(2n ** 999n - 1n)).toEqual({ disk: 1000, from: "A", to: "C" });
  expect([solve({ disks: 0 }).length, solve({ from: "CCA", to: "AAC" }).length]).toEqual([0n, 5n]);
  expect([distance("CCA", "AAC"), distance("A", "CCC")]).toEqual([5n, 7n]);
});

test("TowerOfHanoi", () => {
  const tower = new TowerOfHanoi(2, "left", 0, null);
  expect(tower).toMatchObject({ disks: 2, source: "left", helper: 0, dest: null });
  expect(tower.start()).toEqual({
    totalSteps: 3,
    steps: [
      { source: "left", dest: 0 },
      { source: "left", dest: null },
      { source: 0, dest: null },
    ],
  });
});

test.each(REPORTS)("check($text, $options)", ({ text, options, report }) => {
  expect(check(text, options)).toMatchObject(report);
  expect(JSON.parse(JSON.stringify(check(Buffer.from(text), options)))).toMatchObject(report);
});

test.each([
  ["utf-16le", Buffer.from("\ufeffA -> C", "utf16le")],
  ["utf-16be", Buffer.from("\ufeffA -> C", "utf16le").swap16()],
  ["gbk", Buffer.from("41a1fa43", "hex")],
  ["windows-1252", Buffer.from("Déplacer A -> B\nDéplacer A -> C\nDéplacer B -> C", "latin1")],
])("check reads %s", (encoding, bytes) => {
  expect(check(bytes)).toMatchObject({ verdict: "optimal", read: { encoding } });
});

test.each([
  ["bad-argument", () => check(7)],
  ["bad-disks", () => solve({ disks: 1001 })],
  ["bad-position", () => solve({ from: "ABX" })],
  ["size-mismatch", () => distance("AB", "CCC")],
  ["bad-index", () => solve({ disks: 3 }).moveAt(7)],
  ["bad-pegs", () => new TowerOfHanoi(3, "A", "A", "C")],
  ["too-many-steps", () => new TowerOfHanoi(25, "A", "B", "C").start()],
])("a HanoiError has the code %s", (code, call) => {
  expect(call).toThrow(HanoiError);
  expect(call).toThrow(expect.objectContaining({ name: "HanoiError", code }));
});
