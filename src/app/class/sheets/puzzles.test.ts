import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { shortestWay } from "../../../../e2e/support/oracle.ts";
import { sheetTasks } from "./puzzles.ts";

const SHEETS = Array.from({ length: 200 }, (_, seed) => sheetTasks(1000 + seed * 41));

test("no task holds another's answer, and each list fits its gaps", () => {
  for (const { tower, mixed, steps, ticket, positions } of SHEETS) {
    const [first, second] = [tower, mixed].map(({ from, to }) => shortestWay(from, to));
    expect(second.join()).not.toContain(first.join());
    expect(second.length).toBeLessThan(12);
    expect(new Set([tower, mixed, positions[0]].map(({ to }) => to[0])).size).toBe(3);
    expect(new Set([tower, steps, ticket].map(({ from, to }) => from[0] + to[0])).size).toBe(3);
    // Two levels down, its bundles still hide all their moves.
    expect(steps.disks - 2).toBeGreaterThanOrEqual(3);
  }
});

test("another sheet has at least two other tasks", () => {
  const changed = SHEETS.slice(1).map(
    (sheet, index) =>
      Object.keys(sheet).filter((task) => JSON.stringify(sheet[task]) !== JSON.stringify(SHEETS[index][task]))
        .length,
  );
  expect(Math.min(...changed)).toBeGreaterThan(1);
});

test("a printed sheet's number keeps its tasks", () => {
  const { tower, mixed, steps, ticket } = sheetTasks(7);
  expect([tower, mixed, steps, ticket]).toEqual([
    { from: "CCC", to: "AAA" },
    { from: "AAAC", to: "BBBB" },
    { disks: 5, from: "A", to: "B" },
    { disks: 9, from: "B", to: "C" },
  ]);
});

// If this fails, printed keys no longer fit their sheets. Give the new tasks numbers of their own.
test("every number that the release handed out gives the sheet that it gave there", () => {
  const hash = createHash("sha256");
  for (const seed of [...Array(10_000).keys(), 123_456, 999_999_999])
    hash.update(JSON.stringify(sheetTasks(seed)));
  expect(hash.digest("hex")).toBe("3847b8ac95f91573fcd946d54bce2724f29090ad62d5f259755b1da3cd2e3301");
});
