import { expect, test } from "vitest";
import { LEVELS, levelNamed } from "./levels.ts";
import {
  levelAfter,
  mergeProgress,
  NO_PROGRESS,
  nextLevel,
  standingOf,
  withFinish,
  withTrouble,
} from "./progress.ts";

const upTo = (number) =>
  LEVELS.slice(0, number).reduce((sofar, level) => withFinish(sofar, level, 3), NO_PROGRESS);

test("there are at least 40 levels, each with an id of its own", () => {
  expect(LEVELS.length).toBeGreaterThanOrEqual(40);
  expect(new Set(LEVELS.map(({ id }) => id)).size).toBe(LEVELS.length);
});

test("Continue leads to the first gap, and practice after a miss leads back to the check", () => {
  expect(nextLevel(withFinish(upTo(2), LEVELS[5], 3)).number).toBe(3);
  expect(nextLevel(upTo(LEVELS.length))).toBeUndefined();
  expect(levelAfter(upTo(9), levelNamed("make-room")).id).toBe("moves-check");
});

test("a worse go, or a file with fewer stars, takes none away", () => {
  expect(withFinish(upTo(1), LEVELS[0], 1).stars).toEqual({ "one-disk": 3 });
  const theirs = { stars: { "one-disk": 1, seven: 2 }, trouble: {}, mastered: 5 };
  expect(mergeProgress(upTo(1), theirs)).toEqual({ ...theirs, stars: { "one-disk": 3, seven: 2 } });
});

test("a parent hears of a skill only once its check is passed, and of trouble until it is mended", () => {
  const struggling = ["wait", "make-room", "make-room"].reduce(withTrouble, upTo(9));
  const before = standingOf(struggling);
  expect(before.chapters[0]).toMatchObject({ finished: 9, proved: false });
  expect([before.hard.map(({ id }) => id), before.topical]).toEqual([["make-room", "wait"], "moves"]);
  const later = standingOf(withFinish(struggling, levelNamed("moves-check"), 3));
  expect(later.chapters.map(({ proved }) => proved)).toEqual([true, ...Array(5).fill(false)]);
  expect([later.hard.map(({ id }) => id), later.topical]).toEqual([["wait"], "elephant"]);
});
