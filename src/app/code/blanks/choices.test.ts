import { expect, test } from "vitest";
import { obstacleTo, runTiles } from "../../../path/tiles.ts";
import { asTiles } from "./choices.ts";

const RIGHT = {
  stopAt: "1",
  base: "move",
  firstFrom: "from",
  firstTo: "spare",
  moveFrom: "from",
  moveTo: "to",
  secondFrom: "spare",
  secondTo: "to",
};

test.each([
  [{}, "optimal"],
  [{ stopAt: "0", base: "nothing" }, "optimal"],
  [{ stopAt: "never" }, "error"],
  [{ firstTo: "to" }, "illegal"],
  [{ moveTo: "from" }, "illegal"],
])("saved choices with %o run as tiles, and are %s", (change, verdict) => {
  expect(runTiles(asTiles({ ...RIGHT, ...change }), 3, "C").verdict).toBe(verdict);
});

test("what was chosen by half is kept, and must be finished before a run", () => {
  const program = asTiles({ base: "move", secondTo: "to" });
  expect(program).toEqual({ tiles: [null, null, { cargo: "smaller", to: "C" }], stop: { moves: true } });
  expect(obstacleTo(program, { cap: 3 })).toBe("unfinished");
});
