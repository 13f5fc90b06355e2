import { type Game, gamesIn, isSolved, restart } from "../../game/game.ts";
import { puzzleParams } from "../../puzzle/params.ts";
import { classic, type Puzzle } from "../../puzzle/puzzle.ts";
import { go } from "../links/address.ts";
import { load, save, savedNames } from "../storage.ts";
import { gameSlot, isInPlay, puzzleNamed, recentSlot } from "./saves.ts";

/** A game in progress goes on. A finished one starts over, and Undo or Review brings it back. */
export function makeReady(puzzle: Puzzle): void {
  const slot = gameSlot(puzzle);
  if (isSolved(load(slot))) save(slot, restart);
}

export function openPuzzle(puzzle: Puzzle): void {
  makeReady(puzzle);
  go("play", puzzleParams(puzzle));
}

/** Returns to the last puzzle of that size, shuffled or not, if its game is one of those `wanted`. */
export function openSize(disks: number, wanted: (game: Game) => boolean): void {
  const last = load(recentSlot).find(({ from }) => from.length === disks);
  openPuzzle(last && wanted(load(gameSlot(last))) ? last : classic(disks));
}

/** The next unfinished game of the same size. Going on from each in turn comes to them all. */
export function nextUnfinished(puzzle: Puzzle): Puzzle | undefined {
  const own = gameSlot(puzzle).name;
  const names = savedNames()
    .filter((name) => name.startsWith("game:") && name.length === own.length)
    .sort();
  return [...names.filter((name) => name > own), ...names.filter((name) => name < own)]
    .map(puzzleNamed)
    .find((other) => other && isInPlay(load(gameSlot(other))));
}

/** Whether this learner has yet to make a move. */
export const isNewcomer = (): boolean =>
  load(recentSlot).every((puzzle) => gamesIn(load(gameSlot(puzzle))).length === 0);
