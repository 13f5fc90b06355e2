import { expect, test } from "vitest";
import { textbook } from "../../e2e/support/oracle.ts";
import * as library from "../index.ts";

const { check, distance, solve, TowerOfHanoi } = library;

test("nothing is exported by accident", () => {
  expect(Object.keys(library).sort()).toEqual([
    "HanoiError",
    "TowerOfHanoi",
    "check",
    "default",
    "distance",
    "solve",
  ]);
  expect(library.default).toBe(TowerOfHanoi);
});

test("a solution iterates lazily, again and again, and seeks by number or bigint", () => {
  const solution = solve({ disks: 4 });
  for (const _ of [1, 2]) expect([...solution].map(({ from, to }) => from + to)).toEqual(textbook(4));
  expect([solution.positionAt(15), solution.positionAt(1n)]).toEqual(["CCCC", "BAAA"]);
  const [first] = solve({ disks: 1000 });
  expect(first).toEqual({ disk: 1, from: "A", to: "B" });
  expect([...solve({ disks: 0 })]).toEqual([]);
  expect([distance("CCA", "AAC"), distance("A", "C"), distance("", "")]).toEqual([5n, 1n, 0n]);
});

test("the class keeps its pegs as they are, and can start again", () => {
  const pegs = { A: { name: "left" }, B: 0, C: null };
  const tower = new TowerOfHanoi(3, pegs.A, pegs.B, pegs.C);
  tower.start().steps.pop();
  expect(tower.start()).toEqual({
    totalSteps: 7,
    steps: textbook(3).map(([from, to]) => ({ source: pegs[from], dest: pegs[to] })),
  });
  expect(tower.start().steps[0].source).toBe(pegs.A);
  expect(new TowerOfHanoi(0, 1, 2, 3).start()).toEqual({ totalSteps: 0, steps: [] });
});

test.each([
  [() => solve(3), "bad-argument", "3"],
  [() => solve({}), "bad-disks", "undefined"],
  [() => solve({ disks: 1001 }), "bad-disks", "1001"],
  [() => solve({ disks: "3" }), "bad-disks", '"3"'],
  [() => solve({ from: "ABD" }), "bad-position", '"ABD"'],
  [() => solve({ from: 5 }), "bad-position", "5"],
  [() => distance("AB", "CCC"), "size-mismatch", '"AB"'],
  [() => distance("AB"), "bad-position", "null"],
  [() => solve({ disks: 3 }).moveAt(7), "bad-index", "7"],
  [() => solve({ disks: 64 }).positionAt(2 ** 53), "bad-index", "9007199254740992"],
  [() => check(7), "bad-argument", "7"],
  [() => check("A -> C", { disks: 2.5 }), "bad-disks", "2.5"],
  [() => new TowerOfHanoi(-1, "A", "B", "C"), "bad-disks", "-1"],
  [() => new TowerOfHanoi(3, "A", "A", "C"), "bad-pegs", '"A", "A"'],
  [() => new TowerOfHanoi(25, "A", "B", "C").start(), "too-many-steps", "solve({ disks: 25 })"],
])("%s throws %s, naming %s", (call, code, value) => {
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringContaining(value) }));
});
