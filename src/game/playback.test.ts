import { expect, test } from "vitest";
import { advance, pausedAt } from "./playback.ts";
import { paceOf, secondsFor, speedsFor } from "./speed.ts";

function runFor(ms, speed, length) {
  let state = advance(pausedAt(0n), { type: "play" }, length);
  for (let time = 0; time < ms; time += 20) {
    state = advance(state, { type: "tick", ms: 20, pace: paceOf(speed, length) }, length);
  }
  return state;
}

test("the slowest speed makes a move every two seconds", () => {
  expect([20, 2000, 2020, 4020].map((ms) => runFor(ms, 0.5, 7n).cursor)).toEqual([1n, 1n, 2n, 3n]);
});

test("the top speed takes about ten seconds at any size", () => {
  for (let disks = 3n; disks <= 64n; disks++) {
    const length = 2n ** disks - 1n;
    expect(runFor(8000, speedsFor(length).at(-1), length).playing).toBe(true);
    expect(runFor(10_000, "whole", length)).toMatchObject({ cursor: length, playing: false });
  }
});

test("stepping stays within the timeline, and play at the end starts over", () => {
  expect(advance(pausedAt(7n), { type: "step", by: 1n }, 7n).cursor).toBe(7n);
  expect(advance(pausedAt(0n), { type: "step", by: -1n }, 7n).cursor).toBe(0n);
  expect(advance(pausedAt(7n), { type: "play" }, 7n)).toMatchObject({ cursor: 0n, playing: true });
});

test("the time left is rounded up", () => {
  expect([secondsFor(7n, paceOf(2, 7n)), secondsFor(7n, paceOf(0.5, 7n))]).toEqual([4, 14]);
});
