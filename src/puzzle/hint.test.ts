import { expect, test } from "vitest";
import { after, allPositions, distancesFrom } from "../../e2e/support/oracle.ts";
import { hintFor } from "./hint.ts";

test("following hints is a shortest way, and what each one says comes true", () => {
  for (const goal of allPositions(4)) {
    const left = distancesFrom(goal);
    for (const start of left.keys()) {
      const played = [];
      let position = start;
      for (let hint = hintFor(start, goal); hint; hint = hintFor(position, goal)) {
        played.push({ ...hint.move, before: position });
        position = after(position, hint.move.from + hint.move.to);
      }
      expect([position, played.length]).toEqual([goal, left.get(start)]);
      if (start === goal) continue;

      const { disk, goal: home, via, spare, chain } = hintFor(start, goal);
      const own = played.filter((move) => move.disk === disk);
      expect(own.map((move) => move.to)).toEqual(via ? [via, home] : [home]);
      expect(own[0].before.slice(0, disk - 1)).toBe(spare.repeat(disk - 1));
      expect(chain.map((link) => played.find((move) => move.disk === link.disk))).toMatchObject(chain);
    }
  }
});

test("the hint names the detour when the largest disk moves twice", () => {
  expect(hintFor("CCA", "AAC")).toMatchObject({ disk: 3, goal: "C", via: "B", move: { disk: 3, to: "B" } });
});
