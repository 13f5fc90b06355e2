import { expect, test } from "vitest";
import {
  mergeProgress,
  NO_PROGRESS,
  nextStop,
  parentSummary,
  stopAfter,
  toolsOf,
  withFinish,
  withTrouble,
} from "./progress.ts";
import { STOPS, stopNamed } from "./trail.ts";

const MAIN = STOPS.filter(({ isOptional }) => !isOptional);
const upTo = (number) =>
  STOPS.slice(0, number).reduce((sofar, stop) => withFinish(sofar, stop, 3), NO_PROGRESS);

test("the main trail has at most 48 stops, tiles by the seventh, and 8 beyond the tower", () => {
  expect(MAIN.length).toBeLessThanOrEqual(48);
  expect(MAIN.find(({ kind }) => kind === "tiles").number).toBeLessThanOrEqual(7);
  expect(MAIN.filter(({ world }) => world).length).toBeGreaterThanOrEqual(8);
  expect(new Set(STOPS.map(({ id }) => id)).size).toBe(STOPS.length);
});

test("Continue leads to the first gap, and practice after a miss leads back to the test", () => {
  expect(nextStop(withFinish(upTo(2), STOPS[5], 3)).number).toBe(3);
  expect(nextStop(upTo(MAIN.length))).toBeUndefined();
  expect(stopAfter(upTo(11), stopNamed("lands")).id).toBe("moves-check");
  expect(stopAfter(upTo(MAIN.length), MAIN.at(-1))).toBeUndefined();
});

test("the studio gains its tools along the trail", () => {
  expect([9, 17, 48].map((number) => toolsOf(upTo(number)))).toEqual([
    [],
    ["colour"],
    ["colour", "shape", "star"],
  ]);
});

test("a worse go, or a file with fewer stars, takes none away", () => {
  expect(withFinish(upTo(1), STOPS[0], 1).stars).toEqual({ "one-disk": 3 });
  const theirs = { stars: { "one-disk": 1, seven: 2 }, trouble: {} };
  expect(mergeProgress(upTo(1), theirs).stars).toEqual({ "one-disk": 3, seven: 2 });
});

test("a parent hears of a skill once its test is passed, and of trouble, finished or not, until it earns three stars", () => {
  const [room, check] = [stopNamed("make-room"), stopNamed("moves-check")];
  const stuck = withTrouble(withTrouble(withFinish(upTo(3), room, 2), room), check, "lands");
  const told = ({ hard }) =>
    hard.map(({ stop, isFinished, practice }) => [stop.id, isFinished, practice?.id]);
  expect(parentSummary(stuck)).toMatchObject({ proved: [], topical: "tell" });
  expect(told(parentSummary(stuck))).toEqual([
    ["moves-check", false, "lands"],
    ["make-room", true, undefined],
  ]);
  const mended = parentSummary(withFinish(withFinish(stuck, check, 3), room, 3));
  expect([mended.proved, told(mended)]).toEqual([[check], []]);
});
