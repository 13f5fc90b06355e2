import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { shortestWay } from "../../../../e2e/support/oracle.ts";
import { newSeed, sheetTasks } from "./puzzles.ts";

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

function fingerprint(seeds) {
  const hash = createHash("sha256");
  for (const seed of seeds) hash.update(JSON.stringify(sheetTasks(seed)));
  return hash.digest("hex");
}

// If these fail, printed keys no longer fit their sheets. Give the new tasks numbers of their own.
test("the numbers that the release handed out give the sheets that they gave there", () => {
  expect(fingerprint([...Array.from({ length: 1429 }, (_, index) => index * 7), 123_456, 999_999_999])).toBe(
    "f29db536d44726cbf867a175c94d2f575c109c1413813dfb275cee201c0afa23",
  );
});

test("a new sheet has a number that no other sheet has had, and keeps it", () => {
  expect([0, 0.999_999_9].map((drawn) => newSeed(() => drawn))).toEqual([10_000, 99_999]);
  expect(fingerprint(Array.from({ length: 2433 }, (_, index) => 10_000 + index * 37))).toBe(
    "64342051e8f3aac4f782845e96bd0c7a448e10e9a62e27d9f95d613e7d677d1d",
  );
});
