import { expect, test } from "vitest";
import { textbook } from "../../e2e/support/oracle.ts";
import { usualPuzzle } from "../puzzle/puzzle.ts";
import { act, currentPosition, gamesIn, newGame, play, redo, restart, undo, withHint } from "./game.ts";
import { scoreOf, starsFor } from "./records.ts";

const played = (pairs, game = newGame(usualPuzzle(3))) =>
  pairs.reduce((state, [from, to]) => play(state, { from, to }).value, game);
const wasted = (times) => Array.from({ length: times }, () => ["AB", "BA"]).flat();

test("undo and redo stop at the ends, and a new move drops the redo", () => {
  const game = played(["AC", "AB"]);
  expect(currentPosition(undo(undo(undo(game))))).toBe("AAA");
  expect(currentPosition(redo(redo(undo(game))))).toBe("CBA");
  expect(currentPosition(redo(played(["CB"], undo(game))))).toBe("BAA");
});

test("each action of a player gives a game or the broken rule", () => {
  const game = undo(played(["AC", "AB"]));
  const outcomes = [
    { type: "hop", hop: { from: "C", to: "B" } },
    { type: "hop", hop: { from: "A", to: "C" } },
    { type: "reach", peg: "B" },
    { type: "undo" },
    { type: "redo" },
    { type: "restart" },
  ].map((action) => act(game, action));
  expect(
    outcomes.map(({ value, error }) => error?.code ?? `${currentPosition(value)} ${value.moves.length}`),
  ).toEqual(["BAA 2", "larger-on-smaller", "empty-peg", "AAA 2", "CBA 2", "AAA 0"]);
});

test("stars follow the extra moves", () => {
  expect([0, 2, 3].map((times) => starsFor(played([...wasted(times), ...textbook(3)])))).toEqual([3, 2, 1]);
});

test("only a whole tower moved without help sets a record", () => {
  const won = played(textbook(3));
  expect(scoreOf(won)).toEqual({ moves: 7, time: 0 });
  expect(scoreOf(undo(won))).toBeUndefined();
  expect(scoreOf(withHint(won))).toBeUndefined();
  expect(scoreOf(played(["AC"], newGame({ from: "ACC", to: "CCC" })))).toBeUndefined();
  expect(starsFor(withHint({ ...won, help: "solve" }))).toBe(0);
});

test("Undo from the start takes back each of the last three restarts", () => {
  const games = ["AB", "AC", "AB", "AC"].reduce(
    (game, hop) => restart(played([hop], game)),
    newGame(usualPuzzle(3)),
  );
  const back = (game, times) => (times === 0 ? game : back(undo(game), times - 1));
  expect([1, 3, 5, 7].map((times) => currentPosition(back(games, times)))).toEqual([
    "CAA",
    "BAA",
    "CAA",
    "AAA",
  ]);
});

test("Redo takes back an Undo that went past a restart", () => {
  const game = played(["AB", "AC"], restart(played(["AC"])));
  const old = undo(undo(undo(game)));
  expect([old, redo(redo(redo(old))), undo(restart(old))].map(currentPosition)).toEqual([
    "CAA",
    "BCA",
    "CAA",
  ]);
  expect(gamesIn(restart(old))).toHaveLength(2);
});

test("Solve takes the stars only while one of its moves is in the game", () => {
  const [way, back] = [textbook(3), (game, times) => (times === 0 ? game : back(undo(game), times - 1))];
  const solved = way
    .slice(2)
    .reduce((game, [from, to]) => play(game, { from, to }, true).value, played(way.slice(0, 2)));
  const replayed = (kept) => played(way.slice(kept), back(solved, 7 - kept));
  expect([solved, ...[6, 3, 2, 0].map(replayed)].map((game) => starsFor(game))).toEqual([0, 0, 0, 3, 3]);
  expect([scoreOf(replayed(0)), scoreOf(played(way, restart(solved)))?.moves]).toEqual([undefined, 7]);
});

test("a move in a game that Undo brought back does not drop the game that it left", () => {
  const left = played(["AB", "AC"], restart(played(["AC"])));
  const goneOn = played(["AB"], undo(undo(undo(left))));
  expect(gamesIn(goneOn).map(({ moves }) => moves.map(({ to }) => to).join(""))).toEqual(["CB", "BC"]);
});
