import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { asStored, bring, fileOf, fileOfAll, savesOf } from "../../../../e2e/support/progress.ts";
import { browser } from "../../../../e2e/support/storage.ts";
import { eraseProgress } from "../../../storage/learners.ts";
import { choicesToTiles } from "../../migrations/blanks-to-tiles.ts";
import { SAVED_KINDS } from "./progress.ts";

const FIXTURE = readFileSync("fixtures/saves-v1.json", "utf8");
const { saves } = JSON.parse(FIXTURE);
const WHOLE = { beside: 0, unknown: 0, unsaved: 0 };

test("everything that format 1 stores loads whole, from storage and from a file", () => {
  const { tab, troubles } = browser(asStored(saves));
  expect(JSON.parse(fileOf(tab()))).toEqual(JSON.parse(FIXTURE));
  expect(troubles).toEqual([]);

  const fresh = browser().tab();
  for (const _ of ["once", "again"]) {
    expect(bring(fresh, FIXTURE)).toMatchObject({ ok: true, value: WHOLE });
    expect(savesOf(fresh)).toEqual(saves);
  }
});

test("an import merges: the better record, the further lesson, all races, and both drafts", () => {
  const race = { ...saves.races[0], started: 5 };
  const here = {
    "record:4": { moves: 17, time: 9000 },
    "lesson:bundle": { beat: 1, round: 1, done: true },
    "draft:python": "mine",
    races: [race],
  };
  const store = browser(asStored(here)).tab();
  expect(bring(store, FIXTURE).value).toMatchObject({ ...WHOLE, beside: 1 });
  expect(savesOf(store)).toEqual({
    ...saves,
    "record:4": { moves: 15, time: 9000 },
    "lesson:bundle": { beat: 6, round: 0, done: true },
    "draft:python": "mine",
    "others:draft:python": [saves["draft:python"]],
    races: [race, ...saves.races],
  });
});

test("an undone move gives way to a real game, and a chosen language to nothing but itself", () => {
  const here = {
    "game:AAAA-CCCC": { moves: "AC", cursor: 0, help: "none", elapsed: 1 },
    settings: { lang: "zh" },
  };
  const store = browser(asStored(here)).tab();
  expect(bring(store, FIXTURE).value).toMatchObject(WHOLE);
  expect(savesOf(store)).toMatchObject({ ...saves, settings: { ...saves.settings, lang: "zh" } });
});

test("the games behind Undo come over too, and both sides' blanks become tiles", () => {
  const game = (moves, cursor, earlier) => ({ moves, cursor, help: "none", elapsed: 1, earlier });
  const file = { "game:AA-CC": game("", 0, [game("AB AC", 2)]), blanks: { firstTo: "spare" } };
  const store = browser(asStored({ "game:AA-CC": game("AC", 0), blanks: { firstTo: "to" } })).tab();
  const { value } = bring(store, JSON.stringify({ app: "hanoi-lab", version: 1, saves: file }));
  expect(value).toMatchObject({ ...WHOLE, beside: 1 });
  expect(savesOf(store)["game:AA-CC"].earlier.map(({ moves }) => moves)).toEqual(["AB AC"]);
  expect(savesOf(store)["game:AA-CC"].moves).toBe("AC");
  choicesToTiles(store);
  const { blanks, "tiles:blanks": open, "others:tiles:blanks": others } = savesOf(store);
  expect([blanks, ...[open, ...others].map(({ tiles }) => tiles[0].to)]).toEqual([undefined, "C", "B"]);
});

test("a kind of save that is not known is left and counted, and so is what a full storage did not take", () => {
  const file = FIXTURE.replace('"record:4"', '"constructor"');
  const { tab, items } = browser();
  expect(bring(tab(), file).value).toMatchObject({ ...WHOLE, unknown: 1 });
  expect(items.size).toBe(11);
  const full = browser({}, { full: true });
  expect(bring(full.tab(), FIXTURE).value).toMatchObject({ ...WHOLE, unsaved: 12 });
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
  expect(bring(tab(), text)).toEqual({ ok: false, error });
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
        const result = bring(tab(), FIXTURE.slice(0, at) + added + FIXTURE.slice(at + cut));
        expect(result.ok ? items.size + result.value.unknown >= 10 : items.size === 0).toBe(true);
        fileOf(tab());
        expect(troubles).toEqual([]);
      },
    ),
  );
});

test("unreadable data is exported raw, and erasing leaves only the settings and other apps' data", () => {
  const { tab, items } = browser({ ...asStored(saves), "hanoi-lab:aside:races:1": "{oops", other: "kept" });
  expect(JSON.parse(fileOf(tab())).unread).toEqual({ "aside:races:1": "{oops" });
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
  expect(bring(store, fileOf(browser(asStored(file)).tab())).value).toMatchObject(WHOLE);
  expect(savesOf(store)).toEqual({ ...file, "exercise:gcd": { tried: true, passed: true } });
});

const EVERYONE = readFileSync("fixtures/saves-learners.json", "utf8");
const rawIn = (name) => JSON.parse(readFileSync(`fixtures/local-storage-${name}.json`, "utf8"));
const everyoneOn = (device) => JSON.parse(fileOfAll(device));

test("two learners' storage loads whole, and their file brings all of it to a new device", () => {
  const { tab, troubles } = browser(rawIn("learners"));
  expect([everyoneOn(tab()), troubles]).toEqual([JSON.parse(EVERYONE), []]);

  const fresh = browser().tab();
  expect(bring(fresh, EVERYONE)).toMatchObject({ ok: true, value: WHOLE });
  const work = ({ saves, learners }) => [saves, learners.map((one) => [one.name, one.picture, one.saves])];
  expect(work(everyoneOn(fresh))).toEqual(work(JSON.parse(EVERYONE)));
});

test("the release's storage gives the release's own files, and each file brings all that it holds", () => {
  const frozen = (name) => readFileSync(`fixtures/released/${name}.json`, "utf8");
  const { tab, troubles } = browser(JSON.parse(frozen("local-storage")));
  const everyone = JSON.parse(frozen("progress-everyone"));
  const work = ({ saves, learners }) => [saves, learners.map((one) => [one.name, one.picture, one.saves])];
  const fresh = browser().tab();
  bring(fresh, frozen("progress-everyone"));
  expect([everyoneOn(tab()), work(everyoneOn(fresh)), troubles]).toEqual([everyone, work(everyone), []]);

  for (const [index, name] of ["progress-first", "progress-second"].entries()) {
    const [{ saves }, alone] = [JSON.parse(frozen(name)), browser().tab()];
    bring(alone, frozen(name));
    expect([savesOf(tab(), everyone.learners[index].id), savesOf(alone)]).toEqual([saves, saves]);
  }
});

test.each([
  ["a go under way and the studio's drawings", "trail"],
  ["teachers' tasks", "tasks"],
])("%s load whole, and travel in a file", (_, name) => {
  const stored = Object.entries(rawIn(name)).map(([key, text]) => [
    key.replace("hanoi-lab:", ""),
    JSON.parse(text).data,
  ]);
  const [{ tab, troubles }, fresh] = [browser(rawIn(name)), browser().tab()];
  bring(fresh, fileOf(tab()));
  expect([savesOf(fresh), troubles]).toEqual([Object.fromEntries(stored), []]);
});

test("an imported task replaces none, and one that only lacks its solution is the same task", () => {
  const name = "set-task:k3v9x2ab";
  const own = JSON.parse(rawIn("tasks")[`hanoi-lab:${name}`]).data;
  const given = { task: { ...own.task, solution: undefined }, isOwn: false, keepsSolution: false };
  const changed = { ...own, task: { ...own.task, order: "all" } };
  const after = (here, ...imported) => {
    const store = browser(asStored({ [name]: here })).tab();
    for (const one of imported) bring(store, fileOf(browser(asStored({ [name]: one })).tab()));
    return savesOf(store);
  };
  expect([after(own, given), after(given, own)]).toEqual([{ [name]: own }, { [name]: own }]);
  expect(after(own, changed, changed)).toEqual({ [name]: own, [`others:${name}`]: [changed] });
});

test("a task's file is not taken for a damaged progress file", () => {
  expect(bring(browser().tab(), readFileSync("fixtures/tasks-v1/program.json", "utf8")).error).toBe(
    "not-ours",
  );
});

test("the frozen storages hold every kind of save between them", () => {
  const kindOf = (name) => name.replace(/^hanoi-lab:(?:@\w+:)?/, "").split(":")[0];
  const frozen = Object.keys({
    ...rawIn("v1"),
    ...rawIn("learners"),
    ...rawIn("trail"),
    ...rawIn("tasks"),
  }).map(kindOf);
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
        const { ok } = bring(device, EVERYONE.slice(0, at) + added + EVERYONE.slice(at + cut));
        expect(items.size > 0).toBe(ok);
        everyoneOn(tab());
        expect(troubles).toEqual([]);
      },
    ),
  );
});
