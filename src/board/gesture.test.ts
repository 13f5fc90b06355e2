import { expect, test } from "vitest";
import { EMPTY_HAND, react } from "./gesture.ts";

const down = (peg, id = 1, canDrag = true) => ({ type: "down", id, peg, canDrag });
const move = (x, id = 1) => ({ type: "move", id, x });
const up = (x, id = 1, onBoard = true) => ({ type: "up", id, x, onBoard });

test.each([
  ["a wobbly tap still lifts", [down("A"), move(0.2), up(0.2)], "A", []],
  [
    "a wobbly second tap still places",
    [down("A"), up(0.1), down("B"), move(0.55), up(0.55)],
    undefined,
    ["AB"],
  ],
  ["a drag moves on release", [down("A"), move(0.9), up(0.9)], undefined, ["AC"]],
  ["a drag that returns puts the disk down", [down("A"), move(0.9), move(0.1), up(0.1)], undefined, []],
  ["a drag released off the board goes back", [down("A"), move(0.9), up(0.9, 1, false)], undefined, []],
  ["a cancelled drag goes back", [down("A"), move(0.9), { type: "cancel", id: 1 }], undefined, []],
  ["a swipe from empty space does nothing", [down("A", 1, false), move(0.9), up(0.9)], undefined, []],
  ["overlapping taps both count", [down("A"), down("C", 2), up(0.1), up(0.9, 2)], undefined, ["AC"]],
  ["a second finger cannot steal a drag", [down("A"), move(0.9), down("B", 2), up(0.5, 2)], "A", []],
])("%s", (_, gestures, held, hops) => {
  let hand = EMPTY_HAND;
  const asked = [];
  for (const gesture of gestures) {
    const outcome = react(hand, gesture, (peg) => peg !== "C");
    hand = outcome.hand;
    if (outcome.hop) asked.push(outcome.hop.from + outcome.hop.to);
  }
  expect([hand.held, asked]).toEqual([held, hops]);
});
