import { expect, test } from "vitest";
import { usualPuzzle } from "../puzzle/puzzle.ts";
import { play } from "./game.ts";
import { advanceRace, hasResult, isBeaten, newRace, raceTime, SIDES } from "./race.ts";

const START = ["start", "second", "second", "second"];

/** Each event comes one second after the last. "0AB" is a move of side 0, and "1!" a foul of side 1. */
function raced(...events) {
  return events.reduce(
    (race, event, index) => {
      const [side, from, to] = [Number(event[0]), event[1], event[2]];
      const action = Number.isNaN(side)
        ? { type: event, date: 777 }
        : from === "!"
          ? { type: "foul", side }
          : { type: "move", side, game: play(race.lanes[side].game, { from, to }).value };
      return advanceRace(race, action, index * 1000);
    },
    newRace(usualPuzzle(2)),
  );
}

const results = (race) => SIDES.map((side) => hasResult(race, side));

test("three seconds are counted down, and a false start counts for nothing", () => {
  expect(raced("0AB", "start", "second", "1AB", "1!")).toMatchObject({
    phase: "countdown",
    countdown: 2,
    lanes: Array(2).fill({ game: { cursor: 0 }, illegal: 0 }),
  });
  const race = raced(...START);
  expect([race.phase, race.countdown, race.started, raceTime(race, 3250.4)]).toEqual([
    "running",
    0,
    777,
    250,
  ]);
});

test("the first to finish has a result at once, and the race ends with the second", () => {
  const first = [...START, "0AB", "1AB", "1!", "1AC", "1BC"];
  expect([raced(...first).phase, results(raced(...first))]).toEqual(["running", [false, true]]);
  const race = raced(...first, "1CA", "1!", "0AC", "0BC");
  expect(race).toMatchObject({
    phase: "over",
    lanes: [
      { time: 9000, illegal: 0 },
      { time: 5000, illegal: 1, game: { cursor: 3 } },
    ],
  });
  expect(SIDES.map((side) => isBeaten(race, side))).toEqual([true, false]);
});

test("End stops the moves, and gives a result without a time to a side that has moved", () => {
  const race = raced(...START, "0AB", "end", "end", "0AC");
  expect([results(race), race.lanes[0].time, race.lanes[0].game.cursor]).toEqual([
    [true, false],
    undefined,
    1,
  ]);
});

test("End during the countdown starts nothing, and a new race starts clean", () => {
  expect(raced("start", "second", "end", "second", "second")).toMatchObject({ phase: "over", countdown: 0 });
  expect(raced(...START, "0AB", "1!", "end", "start")).toEqual(raced("start"));
});
