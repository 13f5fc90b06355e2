import fc from "fast-check";
import { expect, test } from "vitest";
import { after, PAIRS, textbook } from "../../e2e/support/oracle.ts";
import { asPython } from "./python.ts";
import { blameOf, nextTileStep, solutionOf } from "./tile-help.ts";
import { blockRun } from "./tile-trace.ts";
import {
  arrives,
  BASE_CASES,
  fitted,
  obstacleTo,
  runTiles,
  tryTiles,
  withoutTile,
  withTile,
} from "./tiles.ts";
import { STOPS, stopNamed } from "./trail.ts";

const TILED = STOPS.flatMap(({ id, kind, beats: [beat] }) => (kind === "tiles" ? { id, ...beat } : []));
const taskNamed = (id) => stopNamed(id).beats[0];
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

test.each(TILED)("$id is won within its cap by following the help, from the tiles that lie there", (task) => {
  let program = fitted(task.first, task);
  const wins = () => !obstacleTo(program, task) && arrives(tryTiles(program, task));
  expect(wins()).toBe(false);
  for (let taps = 0; taps < 20; taps++) {
    const { remove, add, stop } = nextTileStep(program, task);
    if (remove !== undefined) program = withoutTile(program, remove, task);
    else program = add ? withTile(program, add) : { ...program, stop: stop ?? program.stop };
  }
  expect(wins()).toBe(true);
  const spare = task.to === "B" ? "C" : "B";
  expect(movesOf(tryTiles(program, task))).toEqual(textbook(Math.max(...task.sizes), "A", spare, task.to));
});

test.each([
  ["move-two", [1]],
  ["move-three", [1, 2]],
  ["itself", [1]],
])("the cap of %s cannot be met without its new tile", (id, older) => {
  expect(programsOf(older).filter((program) => arrives(tryTiles(program, taskNamed(id))))).toEqual([]);
});

test("of all blocks, only the two textbook functions pass, and they move a taller tower too", () => {
  const passed = programsOf([1, "smaller"], [undefined, ...BASE_CASES]).filter((program) =>
    arrives(tryTiles(program, taskNamed("stop"))),
  );
  expect(passed.map(({ stop }) => stop)).toEqual([
    { at: 1, moves: true },
    { at: 0, moves: false },
  ]);
  for (const program of passed) expect(movesOf(runTiles(program, 8, "C"))).toEqual(textbook(8));
});

test("a block, right or wrong, makes the moves of its Python up to the first that is illegal", () => {
  const blocks = programsOf([1, "smaller"], BASE_CASES).filter(({ tiles }) => tiles.some(Boolean));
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
  const { tiles } = solutionOf(taskNamed("stop"));
  expect(tryTiles({ tiles }, taskNamed("stop"))).toMatchObject({ verdict: "error", disks: 1, slots: [0] });
});

test.each(TILED)("in $id, every one-tile mistake is blamed on that tile and no other", (task) => {
  const right = solutionOf(task);
  const blame = (program) => {
    const run = tryTiles(program, task);
    return arrives(run) ? "passes" : blameOf(program, task, run).slot;
  };
  for (const [slot, own] of right.tiles.entries()) {
    const having = (tile) => ({ ...right, tiles: right.tiles.with(slot, tile) });
    for (const tile of tilesOf(task.cargoes).filter((one) => JSON.stringify(one) !== JSON.stringify(own)))
      expect(blame(having(tile)), JSON.stringify([slot, tile])).toBe(slot);
    expect(blame(having(null))).toBeUndefined();
  }
  if (task.stop === "chosen")
    expect([undefined, ...BASE_CASES].map((stop) => blame({ ...right, stop }))).toEqual([
      -1,
      "passes",
      -1,
      -1,
      "passes",
    ]);
});

test("only a block that does use itself forever is told so", () => {
  const task = taskNamed("stop");
  const cause = (tiles) => blameOf({ tiles }, task, tryTiles({ tiles }, task)).cause;
  expect([cause(solutionOf(task).tiles), cause([{ cargo: 1, from: "A", to: "C" }])]).toEqual([
    "endless",
    "no-stop",
  ]);
});

test("the cards of a block, right or wrong, make the moves of its run", () => {
  const blocks = programsOf([1, 2, "smaller"], [undefined, ...BASE_CASES]);
  const movesIn = (item) => (item.kind === "effect" ? [item] : item.body().flatMap(movesIn));
  fc.assert(
    fc.property(fc.constantFrom(...blocks), fc.integer({ min: 1, max: 4 }), (program, disks) => {
      const run = runTiles(program, disks, "C");
      const shown = movesIn(blockRun(program, run).trace).map(({ part }) => part.from + part.to);
      expect(shown.slice(0, Number(run.timeline.length))).toEqual(movesOf(run));
    }),
    { numRuns: 300 },
  );
});
