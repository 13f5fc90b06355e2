import fc from "fast-check";
import { expect, test } from "vitest";
import { browser } from "../../../e2e/support/storage.ts";
import { gameSlot, PLAY_SAVES, recentSlot, recordSlot } from "../../app/play/saves.ts";
import { settingsSlot } from "../../app/settings.ts";
import { gamesIn, play, restart, undo } from "../../game/game.ts";
import { bestOf } from "../../game/records.ts";
import { usualPuzzle } from "../../puzzle/puzzle.ts";
import { RULE_SETS } from "../../puzzle/rule-sets.ts";
import { decode } from "../../storage/slot.ts";

const slot = gameSlot(usualPuzzle(3));
const firstMove = (game) => play(game, { from: "A", to: "C" }).value;
const stored = (data) =>
  JSON.stringify({ version: 1, data: { cursor: 1, help: "none", elapsed: 0, ...data } });

test("a game comes back with what can be redone", () => {
  const { tab } = browser();
  const saved = tab().update(slot, (game) => undo(play(firstMove(game), { from: "A", to: "B" }).value));
  expect(tab().read(slot)).toEqual(saved);
  expect(saved).toMatchObject({ cursor: 1, moves: [{ disk: 1 }, { disk: 2 }] });
});

test("two tabs lose no record", () => {
  const { tab } = browser();
  const [one, two, record] = [tab(), tab(), recordSlot(3)];
  expect([one.read(record), two.read(record)]).toEqual([undefined, undefined]);
  one.update(record, (best) => bestOf(best, { moves: 7, time: 9000 }));
  two.update(record, (best) => bestOf(best, { moves: 9, time: 4000 }));
  expect(one.read(record)).toEqual({ moves: 7, time: 4000 });
});

test.each([{ moves: "AC AC" }, { moves: "AC AD" }, { moves: "AC", cursor: 2 }])("%j is no game", (data) => {
  expect(decode(slot, stored({ moves: "AC" })).ok).toBe(true);
  expect(decode(slot, stored(data))).toEqual({ ok: false, error: "damaged" });
});

test("no stored value makes the loader throw", () => {
  const moves = fc.string({ unit: fc.constantFrom("AB", "AC", "BC", "CA", " ", "x") });
  const data = fc.oneof(
    fc.jsonValue(),
    fc.record({
      moves,
      cursor: fc.integer({ min: -1, max: 3 }),
      help: fc.constant("none"),
      elapsed: fc.nat(),
    }),
    fc.array(fc.record({ from: moves, to: moves })),
  );
  const text = fc.oneof(
    fc.string(),
    data.map((value) => JSON.stringify({ version: 1, data: value })),
  );
  fc.assert(
    fc.property(text, fc.constantFrom(slot, recentSlot, settingsSlot, recordSlot(3)), (value, target) => {
      const result = decode(target, value);
      if (result.ok) expect(result.value).toBeTypeOf("object");
      else expect(["damaged", "newer"]).toContain(result.error);
    }),
  );
});

test("games and records are kept apart by rules, and a save is replayed under its own", () => {
  const slots = RULE_SETS.flatMap((rules) => [gameSlot(usualPuzzle(3, rules)), recordSlot(3, rules)]);
  expect(slots.slice(0, 2).map(({ name }) => name)).toEqual(["game:AAA-CCC", "record:3"]);
  expect(new Set(slots.map(({ name }) => name)).size).toBe(8);
  for (const { name } of slots) {
    const detail = name.slice(name.indexOf(":") + 1);
    expect(PLAY_SAVES.map((kind) => kind(detail)?.name)).toContain(name);
  }
  const takes = (moves) =>
    RULE_SETS.map((rules) => decode(gameSlot(usualPuzzle(3, rules)), stored({ moves })).ok);
  expect(["AC", "AB BA", "AD"].map(takes)).toEqual([
    [true, false, false, true],
    [true, true, false, true],
    [false, false, false, true],
  ]);
});

test("a Restart after an import drops the file's oldest game, and not ours", () => {
  const game = (moves, earlier) => ({
    moves,
    cursor: moves.split(" ").length,
    help: "none",
    elapsed: 0,
    earlier,
  });
  const ours = restart(slot.parse(game("AC AB CB")));
  const theirs = slot.parse(game("AB", [game("AC"), game("AB AC")]));
  expect(gamesIn(restart(slot.merge(ours, theirs))).map(({ cursor }) => cursor)).toEqual([1, 3, 1]);
});
