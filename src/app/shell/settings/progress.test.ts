import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { browser } from "../../../../e2e/support/storage.ts";
import * as archive from "../../../storage/archive.ts";
import { eraseProgress } from "../../../storage/learners.ts";
import { SAVED_KINDS } from "./progress.ts";

const exportArchive = (store) => archive.exportArchive(store, SAVED_KINDS);
const importArchive = (store, text) => archive.importArchive(store, SAVED_KINDS, text);

const FIXTURE = readFileSync("fixtures/saves-v1.json", "utf8");
const { saves } = JSON.parse(FIXTURE);
const asStored = (all) =>
  Object.fromEntries(
    Object.entries(all).map(([name, data]) => [`hanoi-lab:${name}`, JSON.stringify({ version: 1, data })]),
  );
const WHOLE = { displaced: 0, unknown: 0, unsaved: 0 };
const savesOf = (store) => JSON.parse(exportArchive(store)).saves;

test("everything that format 1 stores loads whole, from storage and from a file", () => {
  const { tab, troubles } = browser(asStored(saves));
  expect(JSON.parse(exportArchive(tab()))).toEqual(JSON.parse(FIXTURE));
  expect(troubles).toEqual([]);

  const fresh = browser().tab();
  for (const _ of ["once", "again"]) {
    expect(importArchive(fresh, FIXTURE)).toEqual({ ok: true, value: WHOLE });
    expect(savesOf(fresh)).toEqual(saves);
  }
});

test("an import merges: the better record, the further lesson, all races, and the work in progress here", () => {
  const race = { ...saves.races[0], started: 5 };
  const here = {
    "record:4": { moves: 17, time: 9000 },
    "lesson:bundle": { beat: 1, round: 1, done: true },
    "draft:python": "mine",
    races: [race],
  };
  const store = browser(asStored(here)).tab();
  expect(importArchive(store, FIXTURE).value).toEqual({ ...WHOLE, displaced: 1 });
  expect(savesOf(store)).toEqual({
    ...saves,
    "record:4": { moves: 15, time: 9000 },
    "lesson:bundle": { beat: 6, round: 0, done: true },
    "draft:python": "mine",
    races: [race, ...saves.races],
  });
});

test("an undone move gives way to a real game, and a chosen language to nothing but itself", () => {
  const here = {
    "game:AAAA-CCCC": { moves: "AC", cursor: 0, help: "none", elapsed: 1 },
    settings: { lang: "zh" },
  };
  const store = browser(asStored(here)).tab();
  expect(importArchive(store, FIXTURE).value).toEqual(WHOLE);
  expect(savesOf(store)).toMatchObject({ ...saves, settings: { ...saves.settings, lang: "zh" } });
});

test("the games behind Undo come over too, and blanks that give way are counted", () => {
  const game = (moves, cursor, earlier) => ({ moves, cursor, help: "none", elapsed: 1, earlier });
  const file = { "game:AA-CC": game("", 0, [game("AB AC", 2)]), blanks: { firstTo: "spare" } };
  const store = browser(asStored({ "game:AA-CC": game("AC", 0), blanks: { firstTo: "to" } })).tab();
  const { value } = importArchive(store, JSON.stringify({ app: "hanoi-lab", version: 1, saves: file }));
  expect(value).toEqual({ ...WHOLE, displaced: 1 });
  expect(savesOf(store)["game:AA-CC"].earlier.map(({ moves }) => moves)).toEqual(["AB AC", "AC"]);
});

test("a kind of save that is not known is left and counted, and so is what a full storage did not take", () => {
  const file = FIXTURE.replace('"record:4"', '"constructor"');
  const { tab, items } = browser();
  expect(importArchive(tab(), file).value).toEqual({ ...WHOLE, unknown: 1 });
  expect(items.size).toBe(11);
  const full = browser();
  full.items.set = () => {
    throw new DOMException("", "QuotaExceededError");
  };
  expect(importArchive(full.tab(), FIXTURE).value).toEqual({ ...WHOLE, unsaved: 12 });
});

test.each(
  [
    ["[1, 2]", "not-ours"],
    [FIXTURE.slice(0, 400), "damaged"],
    [FIXTURE.replace('"AB AC BC"', '"AB AB BC"'), "damaged"],

    [FIXTURE.replace('"version": 1', '"version": 2'), "newer"],
  ].map(([text, error]) => ({ text, error })),
)("a file that is $error changes nothing", ({ text, error }) => {
  const { tab, items } = browser();
  expect(importArchive(tab(), text)).toEqual({ ok: false, error });
  expect(items.size).toBe(0);
});

test("a file changed at random is imported whole or not at all", () => {
  fc.assert(
    fc.property(
      fc.nat(FIXTURE.length),
      fc.nat(6),
      fc.string({ unit: fc.constantFrom(...'ABC019"-:,[]{}e.'), maxLength: 4 }),
      (at, cut, added) => {
        const { tab, items, troubles } = browser();
        const result = importArchive(tab(), FIXTURE.slice(0, at) + added + FIXTURE.slice(at + cut));
        expect(result.ok ? items.size + result.value.unknown >= 10 : items.size === 0).toBe(true);
        exportArchive(tab());
        expect(troubles).toEqual([]);
      },
    ),
  );
});

test("unreadable data is exported raw, and erasing leaves only the settings and other apps' data", () => {
  const { tab, items } = browser({ ...asStored(saves), "hanoi-lab:aside:races:1": "{oops", other: "kept" });
  expect(JSON.parse(exportArchive(tab())).unread).toEqual({ "aside:races:1": "{oops" });
  eraseProgress(tab());
  expect([...items.keys()]).toEqual(["hanoi-lab:settings", "other"]);
});

test("exercises and their drafts travel in a file, and a pass is never undone", () => {
  const file = {
    "exercise:gcd": { tried: true, passed: false },
    "draft:kth-move:python": "k",
    "draft:free:javascript": "f",
  };
  const store = browser(asStored({ "exercise:gcd": { tried: true, passed: true } })).tab();
  expect(importArchive(store, exportArchive(browser(asStored(file)).tab())).value).toEqual(WHOLE);
  expect(savesOf(store)).toEqual({ ...file, "exercise:gcd": { tried: true, passed: true } });
});

const EVERYONE = readFileSync("fixtures/saves-learners.json", "utf8");
const rawIn = (name) => JSON.parse(readFileSync(`fixtures/local-storage-${name}.json`, "utf8"));
const everyoneOn = (device) => JSON.parse(archive.exportEveryone(device, SAVED_KINDS));

test("two learners' storage loads whole, and their file brings all of it to a new device", () => {
  const { tab, troubles } = browser(rawIn("learners"));
  expect([everyoneOn(tab()), troubles]).toEqual([JSON.parse(EVERYONE), []]);

  const fresh = browser().tab();
  expect(archive.importArchive(fresh, SAVED_KINDS, EVERYONE, fresh)).toEqual({ ok: true, value: WHOLE });
  const work = ({ saves, learners }) => [saves, learners.map((one) => [one.name, one.picture, one.saves])];
  expect(work(everyoneOn(fresh))).toEqual(work(JSON.parse(EVERYONE)));
});

test("the two frozen storages hold every kind of save between them", () => {
  const kindOf = (name) => name.replace(/^hanoi-lab:(?:@\w+:)?/, "").split(":")[0];
  const frozen = Object.keys({ ...rawIn("v1"), ...rawIn("learners") }).map(kindOf);
  const kinds = SAVED_KINDS.map((kind) => kindOf(kind("AAA-CCC").name));
  expect(kinds.filter((kind) => !frozen.includes(kind))).toEqual([]);
});

test("everyone's file, changed at random, is imported whole or not at all", () => {
  fc.assert(
    fc.property(
      fc.nat(EVERYONE.length),
      fc.nat(6),
      fc.string({ unit: fc.constantFrom(...'ABD019"-:,[]{}e.@'), maxLength: 4 }),
      (at, cut, added) => {
        const { tab, items, troubles } = browser();
        const device = tab();
        const { ok } = archive.importArchive(
          device,
          SAVED_KINDS,
          EVERYONE.slice(0, at) + added + EVERYONE.slice(at + cut),
          device,
        );
        expect(items.size > 0).toBe(ok);
        everyoneOn(tab());
        expect(troubles).toEqual([]);
      },
    ),
  );
});
