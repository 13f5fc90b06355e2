import { type Game, gamesIn, isSolved, restart } from "../../game/game.ts";
import { puzzleParams } from "../../puzzle/params.ts";
import { type Puzzle, puzzleKey, usualPuzzle } from "../../puzzle/puzzle.ts";
import type { Rules } from "../../puzzle/rule-sets.ts";
import { versionsIn } from "../../storage/versions.ts";
import { go } from "../links/address.ts";
import { load, ownStore, save, switchTo } from "../storage.ts";
import { gameKey, gameSlot, hasSameSizeAndRules, isInPlay, puzzleNamed, recentSlot } from "./saves.ts";

const hasMoves = (game: Game): boolean => gamesIn(game).length > 0;

/** A game in progress goes on. A finished one starts over, and Undo or Review brings it back. */
export function restartIfSolved(puzzle: Puzzle): void {
  const slot = gameSlot(puzzle);
  if (isSolved(load(slot))) save(slot, restart);
}

export function openPuzzle(puzzle: Puzzle): void {
  restartIfSolved(puzzle);
  go("play", puzzleParams(puzzle));
}

/** Returns to the last puzzle of that size and those rules, shuffled or not, if its game is one of those `wanted`. */
export function openSize(disks: number, rules?: Rules, wanted = hasMoves): void {
  const usual = usualPuzzle(disks, rules);
  const last = load(recentSlot).find((one) => hasSameSizeAndRules(one, usual));
  openPuzzle(last && wanted(load(gameSlot(last))) ? last : usual);
}

const savedPuzzles = (): Puzzle[] =>
  [
    ...new Set(
      ownStore()
        .names()
        .flatMap((name) => /game:.*/.exec(name) ?? []),
    ),
  ].flatMap((name) => puzzleNamed(name) ?? []);
const sortKey = (game: Game): string => `${puzzleKey(game.puzzle)} ${gameKey(game)}`;

/** The next unfinished game of the same size and rules. Going on from each in turn comes to them all. */
export function nextUnfinished(puzzle: Puzzle): Game | undefined {
  const own = sortKey(load(gameSlot(puzzle)));
  const games = savedPuzzles()
    .filter((other) => hasSameSizeAndRules(other, puzzle))
    .flatMap((other) => versionsIn(ownStore(), gameSlot(other)))
    .filter((game) => isInPlay(game) && sortKey(game) !== own)
    .sort((one, other) => (sortKey(one) < sortKey(other) ? -1 : 1));
  return games.find((game) => sortKey(game) > own) ?? games[0];
}

export function openGame(game: Game): void {
  switchTo(gameSlot(game.puzzle), game);
  go("play", puzzleParams(game.puzzle));
}

export const hasNeverMoved = (): boolean =>
  !savedPuzzles().some((puzzle) => hasMoves(load(gameSlot(puzzle))));
