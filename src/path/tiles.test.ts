import fc from "fast-check";
import { expect, test } from "vitest";
import { after, PAIRS, textbook } from "../../e2e/support/oracle.ts";
import { LEVELS, levelNamed } from "./levels.ts";
import { asPython } from "./python.ts";
import { nextTileStep, solutionOf } from "./tile-help.ts";
import { arrives, fitted, obstacleTo, runTiles, STOPS, tryTiles, withoutTile, withTile } from "./tiles.ts";

const TILED = LEVELS.filter(({ kind }) => kind === "tiles");
const tilesOf = (cargoes) => cargoes.flatMap((cargo) => PAIRS.map(([from, to]) => ({ cargo, from, to })));
const movesOf = ({ timeline }) =>
  Array.from({ length: Number(timeline.length) }, (_, at) => timeline.moveAt(BigInt(at))).map(
    ({ from, to }) => from + to,
  );

/** Every program of up to three tiles. */
function programsOf(cargoes, stops = [undefined]) {
  const slot = [null, ...tilesOf(cargoes)];
  return stops.flatMap((stop) =>
    slot.flatMap((one) => slot.flatMap((two) => slot.map((three) => ({ tiles: [one, two, three], stop })))),
  );
}

test.each(TILED)(
  "$id is won within its cap by following the help, from the last level's program",
  (level) => {
    const before = TILED[TILED.indexOf(level) - 1];
    let program = fitted(before ? solutionOf(before) : { tiles: [] }, level);
    const wins = () => !obstacleTo(program, level) && arrives(tryTiles(program, level));
    expect(wins()).toBe(false);
    for (let taps = 0; taps < 20; taps++) {
      const { remove, add, stop } = nextTileStep(program, level);
      if (remove !== undefined) program = withoutTile(program, remove, level);
      else program = add ? withTile(program, add) : { ...program, stop: stop ?? program.stop };
    }
    expect(wins()).toBe(true);
    const spare = level.to === "B" ? "C" : "B";
    expect(movesOf(tryTiles(program, level))).toEqual(
      textbook(Math.max(...level.sizes), "A", spare, level.to),
    );
  },
);

test.each([
  ["move-two", [1]],
  ["move-three", [1, 2]],
  ["itself", [1]],
])("the cap of %s cannot be met without its new tile", (id, older) => {
  expect(programsOf(older).filter((program) => arrives(tryTiles(program, levelNamed(id))))).toEqual([]);
});

test("of all blocks, only the two textbook functions pass, and they move a taller tower too", () => {
  const passed = programsOf([1, "smaller"], [undefined, ...STOPS]).filter((program) =>
    arrives(tryTiles(program, levelNamed("stop"))),
  );
  expect(passed.map(({ stop }) => stop)).toEqual([
    { at: 1, moves: true },
    { at: 0, moves: false },
  ]);
  for (const program of passed) expect(movesOf(runTiles(program, 8, "C"))).toEqual(textbook(8));
});

test("a block, right or wrong, makes the moves of its Python up to the first that is illegal", () => {
  const blocks = programsOf([1, "smaller"], STOPS).filter(({ tiles }) => tiles.some(Boolean));
  fc.assert(
    fc.property(fc.constantFrom(...blocks), fc.integer({ min: 1, max: 4 }), (program, disks) => {
      // The few lines that it writes differ from JavaScript only in their punctuation.
      const code = asPython(program, disks)
        .replace(/def (.*):/, "function $1 {")
        .replace(/if (.*):([\s\S]*?return)/, "if ($1) {$2 }")
        .replace("\n\n", "\n}\n");
      const made = [];
      let position = "A".repeat(disks);
      const move = (from, to) => {
        position = after(position, from + to);
        if (!position) throw new Error("illegal");
        made.push(from + to);
      };
      let verdict = "illegal";
      try {
        new Function("move", code)(move);
        verdict =
          position !== "C".repeat(disks)
            ? "incomplete"
            : made.length === 2 ** disks - 1
              ? "optimal"
              : "solved";
      } catch {}
      const run = runTiles(program, disks, "C");
      expect([run.verdict, movesOf(run)]).toEqual([verdict, made]);
    }),
    { numRuns: 500 },
  );
});

test("a block with no stop is said never to end, at the tile that uses it", () => {
  const { tiles } = solutionOf(levelNamed("stop"));
  expect(tryTiles({ tiles }, levelNamed("stop"))).toMatchObject({ verdict: "error", disks: 1, slots: [0] });
});
