import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bring, fileOf, fileOfAll, offeredFor, savesOf, undo } from "../../../../e2e/support/progress.ts";
import { browser } from "../../../../e2e/support/storage.ts";
import { readArchive } from "../../../storage/archive.ts";
import { importParts } from "../../../storage/import.ts";
import { eraseProgress, FIRST, learnersSlot, storeOf } from "../../../storage/learners.ts";
import { withSave } from "../../../storage/receipt.ts";
import { putLearner, recoverLearners, removeLearner } from "../../../storage/roster.ts";
import { openVersion, othersSlot, versionsIn } from "../../../storage/versions.ts";
import { draftSlot } from "../../code/saves.ts";
import { pathSlot } from "../../stops/saves.ts";
import { SAVED_KINDS } from "./progress.ts";

const FIXTURE = readFileSync("fixtures/saves-v1.json", "utf8");
const { settings, ...released } = JSON.parse(FIXTURE).saves;
const PATH = { stars: { "one-disk": 3 }, trouble: { seven: 1 }, mastered: 2 };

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

test("learners who were added after the device was found blank keep their places", () => {
  const { device } = family();
  const before = everyone(device);
  importParts(device, readArchive(FIXTURE, SAVED_KINDS).value, ["new"], true);
  expect(everyone(device)).toEqual([...before, ["", { ...released, settings }]]);
});

test("erasing or removing one learner leaves the other whole", () => {
  const erased = family().device;
  eraseProgress(storeOf(erased, FIRST));
  expect(everyone(erased).map(([, saves]) => saves)).toEqual([{ settings }, { path: PATH, settings }]);

  const { device, items } = family();
  eraseProgress(storeOf(device, "second"));
  removeLearner(device, "second");
  expect(everyone(device)).toEqual([["", { ...released, settings }]]);
  expect([...items.keys()].filter((key) => key.includes("second"))).toEqual([]);
});

test("everyone's file gives a new device the same learners, however often it is imported", () => {
  const { device } = family();
  const fresh = browser().tab();
  for (const _ of ["once", "again"]) {
    expect(bring(fresh, fileOfAll(device)).ok).toBe(true);
    expect(everyone(fresh)).toEqual(everyone(device));
  }
});

test("another family's first learner is not merged into ours", () => {
  const ours = browser().tab();
  putLearner(ours, { id: FIRST, picture: 5, name: "Ours" });
  ours.update(pathSlot, () => PATH);
  bring(ours, fileOfAll(family().device));
  expect(everyone(ours)).toEqual([["Ours", { path: PATH, settings }], ...everyone(family().device)]);
});

test("learners with no name are not merged by their picture, and a new name makes no second learner", () => {
  const [ours, theirs] = [browser().tab(), browser().tab()];
  ours.update(pathSlot, () => PATH);
  for (const [index, device] of [ours, theirs].entries())
    putLearner(device, { id: `child${index}`, picture: 1, name: "" });
  const own = fileOfAll(ours);
  putLearner(ours, { id: FIRST, picture: 0, name: "Ann" });
  for (const file of [own, fileOfAll(theirs), fileOfAll(theirs)]) bring(ours, file);
  expect(ours.read(learnersSlot).map(({ picture }) => picture)).toEqual([0, 1, 2, 3]);
});

test("a damaged list of learners hides nobody's progress", () => {
  const { device, items } = family();
  const before = everyone(device).map(([, saves]) => saves);
  items.set("hanoi-lab:@learners", "{");
  recoverLearners(device);
  expect(everyone(device).map(([, saves]) => saves)).toEqual(before);
});

test("a learner whom a full storage left out of the list is found again by their progress", () => {
  const { device } = family();
  storeOf(device, "third").update(pathSlot, () => PATH);
  recoverLearners(device);
  expect(device.read(learnersSlot).map(({ id, name, picture }) => [id, name, picture])).toEqual([
    [FIRST, "", 0],
    ["second", "<b>妹妹", 1],
    ["third", "", 2],
  ]);
});

test("a full storage refuses a new learner, by hand or by file, and takes them once there is room", () => {
  const { tab, items, room } = browser({}, { full: true });
  const [device, mei] = [tab(), { id: "mei", picture: 1, name: "Mei" }];
  expect([putLearner(device, mei), bring(device, fileOfAll(family().device)).error]).toEqual([false, "full"]);
  expect([device.read(learnersSlot).length, items.size]).toEqual([1, 0]);
  room.left = Infinity;
  expect([putLearner(device, mei), tab().read(learnersSlot)[1]]).toEqual([true, mei]);
});

test("everyone's file that is damaged changes nothing", () => {
  const file = JSON.parse(fileOfAll(family().device));
  file.learners[1].saves.path = { stars: 7 };
  const { tab, items } = browser();
  expect(bring(tab(), JSON.stringify(file))).toEqual({ ok: false, error: "damaged" });
  expect(items.size).toBe(0);
});

/** A device whose learners have these pictures, and each a star. */
function withPictures(...pictures) {
  const { tab, items } = browser();
  const device = tab();
  for (const [index, picture] of pictures.entries()) {
    const id = index === 0 ? FIRST : `of${pictures.length}_${index}`;
    putLearner(device, { id, picture, name: "" });
    storeOf(device, id).update(pathSlot, () => PATH);
  }
  return { device, items };
}
const picturesOn = (device) => device.read(learnersSlot).map(({ picture }) => picture);

test("only the newcomer whose picture is taken gets another, and it is not one that a sibling brings", () => {
  const { device } = withPictures(0);
  const { parts } = bring(device, fileOfAll(withPictures(0, 1, 2).device)).value;
  expect(picturesOn(device)).toEqual([0, 3, 1, 2]);
  expect(parts.map(({ from, to }) => from.picture === to.picture)).toEqual([false, true, true]);
});

test("a learner who has only chosen a picture keeps it", () => {
  const device = browser().tab();
  putLearner(device, { id: FIRST, picture: 7, name: "" });
  bring(device, fileOfAll(withPictures(0, 1).device));
  expect(picturesOn(device)).toEqual([7, 0, 1]);
});

test("a file with more learners than there is room for brings those who fit", () => {
  const { device } = withPictures(...Array(11).keys());
  const file = fileOfAll(withPictures(0, 1, 2).device);
  expect(bring(device, file, ["new", "new", "nowhere"])).toEqual({ ok: false, error: "too-many" });
  expect(bring(device, file).value.skipped).toBe(2);
  expect(picturesOn(device)).toEqual([...Array(12).keys()]);
});

test("one learner's file goes to that learner, and one that names nobody has no place among several", () => {
  const { device } = family();
  expect(offeredFor(device, fileOf(device, "second"))).toEqual([{ id: "second" }]);
  expect(offeredFor(device, fileOf(withPictures(1).device))).toEqual(["new"]);
  expect(offeredFor(device, FIXTURE)).toEqual([undefined]);
});

test("a file that was sent to a learner is offered to them again, unless that was undone", () => {
  const { device } = family();
  const file = fileOf(withPictures(5).device);
  const { value } = bring(device, file, [{ id: "second" }]);
  expect(offeredFor(device, file)).toEqual([{ id: "second" }]);
  undo(device, value);
  expect(offeredFor(device, file)).toEqual(["new"]);
});

test("Undo keeps what was done after the import, and brings back nothing that was erased", () => {
  const { device } = family();
  const second = storeOf(device, "second");
  const { value } = bring(device, FIXTURE, [{ id: "second" }]);
  second.update(draftSlot("python"), () => "mine now");
  expect(undo(device, value)).toBe(false);
  expect(savesOf(device, "second")).toEqual({ settings, path: PATH, "draft:python": "mine now" });

  const more = { ...PATH, stars: { seven: 2 } };
  const again = bring(device, JSON.stringify({ app: "hanoi-lab", version: 1, saves: { path: more } }), [
    { id: "second" },
  ]);
  eraseProgress(second);
  undo(device, again.value);
  expect(savesOf(device, "second")).toEqual({ settings });
});

test("Undo takes the file's stars and leaves those earned since, also one that the file had too", () => {
  const device = browser().tab();
  device.update(pathSlot, () => PATH);
  const file = {
    app: "hanoi-lab",
    version: 1,
    saves: { path: { ...PATH, stars: { seven: 3, stop: 3 }, mastered: 4 } },
  };
  const earn = (path) => ({ ...path, stars: { ...path.stars, seven: Math.max(2, path.stars.seven ?? 0) } });
  const receipt = withSave(bring(device, JSON.stringify(file)).value, FIRST, pathSlot, earn);
  device.update(pathSlot, earn);
  expect([undo(device, receipt), device.read(pathSlot)]).toEqual([
    true,
    { ...PATH, stars: { "one-disk": 3, seven: 2 } },
  ]);
});

test("Undo leaves the open draft open", () => {
  const [device, slot] = [browser().tab(), draftSlot("python")];
  device.update(slot, () => "mine");
  const { value } = bring(device, FIXTURE);
  device.update(othersSlot(slot), (all) => ["edited", ...all]);
  undo(device, value);
  expect(versionsIn(device, slot)).toEqual(["mine", "edited"]);
});

test("a file that was sent to a child of another name is not offered to them again", () => {
  const [{ device }, theirs] = [family(), browser().tab()];
  putLearner(theirs, { id: FIRST, picture: 5, name: "Tom" });
  bring(device, fileOf(theirs), [{ id: "second" }]);
  expect(offeredFor(device, fileOf(theirs))).toEqual(["new"]);
});

test("a full storage refuses to open a version in the place of one that it could not keep", () => {
  const { tab, room } = browser();
  const [device, slot] = [tab(), draftSlot("python")];
  device.update(slot, () => "a draft that is rather long");
  room.left = device.text(slot.name).length;
  expect([openVersion(device, slot, "short"), versionsIn(tab(), slot)]).toEqual([
    false,
    ["a draft that is rather long"],
  ]);
});
