import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { browser } from "../../../../e2e/support/storage.ts";
import { exportArchive, exportEveryone, importArchive } from "../../../storage/archive.ts";
import { eraseProgress, FIRST, learnersSlot, storeOf } from "../../../storage/learners.ts";
import { putLearner, recoverLearners, removeLearner } from "../../../storage/roster.ts";
import { pathSlot } from "../../learn/saves.ts";
import { SAVED_KINDS } from "./progress.ts";

const FIXTURE = readFileSync("fixtures/saves-v1.json", "utf8");
const { settings, ...released } = JSON.parse(FIXTURE).saves;
const PATH = { stars: { "one-disk": 3 }, trouble: { seven: 1 }, mastered: 2 };

const savesOf = (device, id) => JSON.parse(exportArchive(storeOf(device, id), SAVED_KINDS)).saves;
const bring = (device, text) => importArchive(storeOf(device, FIRST), SAVED_KINDS, text, device);
const everyone = (device) => device.read(learnersSlot).map(({ id, name }) => [name, savesOf(device, id)]);

/** The first learner has the release's saves, and a second has walked one level. */
function family() {
  const { tab, items } = browser();
  const device = tab();
  bring(device, FIXTURE);
  putLearner(device, { id: "second", picture: 1, name: "<b>妹妹" });
  storeOf(device, "second").update(pathSlot, () => PATH);
  return { device, items };
}

test("learners share the settings and nothing else", () => {
  expect(everyone(family().device)).toEqual([
    ["", { ...released, settings }],
    ["<b>妹妹", { path: PATH, settings }],
  ]);
});

test("erasing or removing one learner leaves the other whole", () => {
  const erased = family().device;
  eraseProgress(storeOf(erased, FIRST));
  expect(everyone(erased).map(([, saves]) => saves)).toEqual([{ settings }, { path: PATH, settings }]);

  const { device, items } = family();
  removeLearner(device, "second");
  expect(everyone(device)).toEqual([["", { ...released, settings }]]);
  expect([...items.keys()].filter((key) => key.includes("second"))).toEqual([]);
});

test("everyone's file gives a new device the same learners, however often it is imported", () => {
  const { device } = family();
  const fresh = browser().tab();
  for (const _ of ["once", "again"]) {
    expect(bring(fresh, exportEveryone(device, SAVED_KINDS)).ok).toBe(true);
    expect(everyone(fresh)).toEqual(everyone(device));
  }
});

test("another family's first learner is not merged into ours", () => {
  const ours = browser().tab();
  putLearner(ours, { id: FIRST, picture: 5, name: "Ours" });
  ours.update(pathSlot, () => PATH);
  bring(ours, exportEveryone(family().device, SAVED_KINDS));
  expect(everyone(ours)).toEqual([["Ours", { path: PATH, settings }], ...everyone(family().device)]);
});

test("learners with no name are not merged by their picture, and a new name makes no second learner", () => {
  const [ours, theirs] = [browser().tab(), browser().tab()];
  ours.update(pathSlot, () => PATH);
  for (const [index, device] of [ours, theirs].entries())
    putLearner(device, { id: `child${index}`, picture: 1, name: "" });
  const own = exportEveryone(ours, SAVED_KINDS);
  putLearner(ours, { id: FIRST, picture: 0, name: "Ann" });
  for (const file of [own, exportEveryone(theirs, SAVED_KINDS), exportEveryone(theirs, SAVED_KINDS)])
    bring(ours, file);
  expect(ours.read(learnersSlot).map(({ picture }) => picture)).toEqual([0, 1, 2, 3]);
});

test("a damaged list of learners hides nobody's progress", () => {
  const { device, items } = family();
  const before = everyone(device).map(([, saves]) => saves);
  items.set("hanoi-lab:@learners", "{");
  recoverLearners(device);
  expect(everyone(device).map(([, saves]) => saves)).toEqual(before);
});

test.each([
  ["damaged", (file) => Object.assign(file.learners[1].saves, { path: { stars: 7 } })],
  ["too-many", (file) => file.learners.push(...Array(11).fill(file.learners[1]))],
])("everyone's file that is %s changes nothing", (error, spoil) => {
  const file = JSON.parse(exportEveryone(family().device, SAVED_KINDS));
  spoil(file);
  const { tab, items } = browser();
  expect(bring(tab(), JSON.stringify(file))).toEqual({ ok: false, error });
  expect(items.size).toBe(0);
});
