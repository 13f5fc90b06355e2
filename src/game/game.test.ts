import { expect, test } from "vitest";
import { textbook } from "../../e2e/support/oracle.ts";
import { classic } from "../puzzle/puzzle.ts";
import { currentPosition, newGame, play, redo, undo, withHelp } from "./game.ts";
import { scoreOf, starsFor } from "./records.ts";

const played = (pairs, game = newGame(classic(3))) =>
  pairs.reduce((state, [from, to]) => play(state, { from, to }).value, game);
const wasted = (times) => Array.from({ length: times }, () => ["AB", "BA"]).flat();

test("undo and redo stop at the ends, and a new move drops the redo", () => {
  const game = played(["AC", "AB"]);
  expect(currentPosition(undo(undo(undo(game))))).toBe("AAA");
  expect(currentPosition(redo(redo(undo(game))))).toBe("CBA");
  expect(currentPosition(redo(played(["CB"], undo(game))))).toBe("BAA");
});

test("stars follow the extra moves", () => {
  expect([0, 2, 3].map((times) => starsFor(played([...wasted(times), ...textbook(3)])))).toEqual([3, 2, 1]);
});

test("only a whole tower moved without help sets a record", () => {
  const won = played(textbook(3));
  expect(scoreOf(won)).toEqual({ moves: 7, time: 0 });
  expect(scoreOf(undo(won))).toBeUndefined();
  expect(scoreOf(withHelp(won, "hint"))).toBeUndefined();
  expect(scoreOf(played(["AC"], newGame({ from: "ACC", to: "CCC" })))).toBeUndefined();
  expect(starsFor(withHelp(withHelp(won, "solve"), "hint"))).toBe(0);
});
