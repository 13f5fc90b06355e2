import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { after, allPositions, distancesFrom, WAYS } from "../../e2e/support/oracle.ts";
import { hintFor } from "./hint.ts";
import { CLASSIC, RULE_SETS } from "./rule-sets.ts";
import { solverFor } from "./solvers/shortest.ts";
import { nextMove } from "./solvers/solver.ts";

// By `assert`, since 100,000 calls of `expect` would take most of the time.
test.each(RULE_SETS)("$id: following hints is a shortest way, and what each one says comes true", (rules) => {
  const solver = solverFor(rules);
  const all = allPositions(rules === CLASSIC ? 4 : 3, rules.id);
  for (const start of all) {
    for (const [goal, steps] of distancesFrom(start, rules.id)) {
      const played = [];
      let position = start;
      for (let hint = hintFor(start, goal, solver); hint; hint = hintFor(position, goal, solver)) {
        assert.deepEqual(nextMove(solver, position, goal), hint.move);
        played.push({ ...hint.move, before: position });
        position = after(position, hint.move.from + hint.move.to, rules.id);
      }
      assert.deepEqual([position, played.length], [goal, steps]);
      if (start === goal) continue;

      const { disk, goal: home, via, forced, spares, chain } = hintFor(start, goal, solver);
      assert.equal(forced, !WAYS[rules.id].includes(start[disk - 1] + home));
      assert([...chain[0].before.slice(0, disk - 1)].every((peg) => spares.includes(peg)));
      // With four pegs there are many shortest ways, and a later hint may take another.
      if (spares.length > 1) continue;
      const own = played.filter((move) => move.disk === disk);
      assert.deepEqual(
        own.map((move) => move.to),
        via ? [via, home] : [home],
      );
      for (const link of chain)
        assert.deepEqual(link, {
          ...link,
          ...(played.find((move) => move.disk === link.disk) ?? assert.fail()),
        });
    }
  }
});

test("the hint names the detour when the largest disk moves twice", () => {
  expect(hintFor("CCA", "AAC")).toMatchObject({ disk: 3, goal: "C", via: "B", move: { disk: 3, to: "B" } });
});
