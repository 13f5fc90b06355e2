import { type Game, gamesIn, isSolved, restart } from "../../game/game.ts";
import { puzzleParams } from "../../puzzle/params.ts";
import { type Puzzle, usualPuzzle } from "../../puzzle/puzzle.ts";
import type { Rules } from "../../puzzle/rule-sets.ts";
import { go } from "../links/address.ts";
import { load, ownStore, save } from "../storage.ts";
import { hasSameSizeAndRules, puzzleNamed, storedGame, storedRecent } from "./stored.ts";

const hasMoves = (game: Game): boolean => gamesIn(game).length > 0;

/** A game in progress goes on. A finished one starts over, and Undo or Review brings it back. */
export function restartIfSolved(puzzle: Puzzle): void {
  const slot = storedGame(puzzle);
  if (isSolved(load(slot))) save(slot, restart);
}

export function openPuzzle(puzzle: Puzzle): void {
  restartIfSolved(puzzle);
  go("play", puzzleParams(puzzle));
}

/** Returns to the last puzzle of that size and those rules, shuffled or not, if its game is one of those `wanted`. */
export function openSize(disks: number, rules?: Rules, wanted = hasMoves): void {
  const usual = usualPuzzle(disks, rules);
  const last = load(storedRecent).find((one) => hasSameSizeAndRules(one, usual));
  openPuzzle(last && wanted(load(storedGame(last))) ? last : usual);
}

export const savedPuzzles = (): Puzzle[] =>
  [
    ...new Set(
      ownStore()
        .names()
        .flatMap((name) => /game:.*/.exec(name) ?? []),
    ),
  ].flatMap((name) => puzzleNamed(name) ?? []);

export const hasNeverMoved = (): boolean =>
  !savedPuzzles().some((puzzle) => hasMoves(load(storedGame(puzzle))));
