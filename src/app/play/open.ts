import { type Game, gamesIn, isSolved, restart } from "../../game/game.ts";
import { puzzleParams } from "../../puzzle/params.ts";
import { type Puzzle, usualPuzzle } from "../../puzzle/puzzle.ts";
import type { Rules } from "../../puzzle/rule-sets.ts";
import { go } from "../links/address.ts";
import { load, save, savedNames } from "../storage.ts";
import { gameSlot, isAlike, isInPlay, puzzleNamed, recentSlot } from "./saves.ts";

const hasMoves = (game: Game): boolean => gamesIn(game).length > 0;

/** A game in progress goes on. A finished one starts over, and Undo or Review brings it back. */
export function makeReady(puzzle: Puzzle): void {
  const slot = gameSlot(puzzle);
  if (isSolved(load(slot))) save(slot, restart);
}

export function openPuzzle(puzzle: Puzzle): void {
  makeReady(puzzle);
  go("play", puzzleParams(puzzle));
}

/** Returns to the last puzzle of that size and those rules, shuffled or not, if its game is one of those `wanted`. */
export function openSize(disks: number, rules?: Rules, wanted = hasMoves): void {
  const usual = usualPuzzle(disks, rules);
  const last = load(recentSlot).find((one) => isAlike(one, usual));
  openPuzzle(last && wanted(load(gameSlot(last))) ? last : usual);
}

/** The next unfinished game of the same size and rules. Going on from each in turn comes to them all. */
export function nextUnfinished(puzzle: Puzzle): Puzzle | undefined {
  const own = gameSlot(puzzle).name;
  const names = savedNames()
    .filter((name) => name.startsWith("game:") && name.length === own.length)
    .sort();
  return [...names.filter((name) => name > own), ...names.filter((name) => name < own)]
    .map(puzzleNamed)
    .find((other) => other && isAlike(other, puzzle) && isInPlay(load(gameSlot(other))));
}

/** Whether this learner has yet to make a move. */
export const isNewcomer = (): boolean => !load(recentSlot).some((puzzle) => hasMoves(load(gameSlot(puzzle))));
