import { expect, test } from "vitest";
import { asStored, savesOf } from "../../../e2e/support/progress.ts";
import { browser } from "../../../e2e/support/storage.ts";
import { obstacleTo, runTiles } from "../../path/tiles.ts";
import { asTiles, choicesToTiles } from "./blanks-to-tiles.ts";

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

test("tiles that are there stay open, and the choices go beside them", () => {
  const own = { tiles: [{ cargo: 1, from: "A", to: "B" }] };
  const store = browser(asStored({ blanks: RIGHT, "tiles:blanks": own })).tab();
  choicesToTiles(store);
  expect(savesOf(store)).toEqual({ "tiles:blanks": own, "others:tiles:blanks": [asTiles(RIGHT)] });
});

test("the choices stay until the tiles are stored", () => {
  const { tab } = browser(asStored({ blanks: RIGHT }), { full: true });
  choicesToTiles(tab());
  expect(savesOf(tab())).toEqual({ blanks: RIGHT });
});
