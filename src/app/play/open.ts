import { type Game, gamesIn, isSolved, restart } from "../../game/game.ts";
import { puzzleParams } from "../../puzzle/params.ts";
import { type Puzzle, puzzleKey, usualPuzzle } from "../../puzzle/puzzle.ts";
import type { Rules } from "../../puzzle/rule-sets.ts";
import { versionsIn } from "../../storage/versions.ts";
import { go } from "../links/address.ts";
import { load, ownStore, save, switchTo } from "../storage.ts";
import { gameKey, gameSlot, isAlike, isInPlay, puzzleNamed, recentSlot } from "./saves.ts";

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

const savedPuzzles = (): Puzzle[] =>
  [
    ...new Set(
      ownStore()
        .names()
        .flatMap((name) => /game:.*/.exec(name) ?? []),
    ),
  ].flatMap((name) => puzzleNamed(name) ?? []);
const placeOf = (game: Game): string => `${puzzleKey(game.puzzle)} ${gameKey(game)}`;

/** The next unfinished game of the same size and rules. Going on from each in turn comes to them all. */
export function nextUnfinished(puzzle: Puzzle): Game | undefined {
  const own = placeOf(load(gameSlot(puzzle)));
  const games = savedPuzzles()
    .filter((other) => isAlike(other, puzzle))
    .flatMap((other) => versionsIn(ownStore(), gameSlot(other)))
    .filter((game) => isInPlay(game) && placeOf(game) !== own)
    .sort((one, other) => (placeOf(one) < placeOf(other) ? -1 : 1));
  return games.find((game) => placeOf(game) > own) ?? games[0];
}

export function openGame(game: Game): void {
  switchTo(gameSlot(game.puzzle), game);
  go("play", puzzleParams(game.puzzle));
}

/** Whether this learner has yet to make a move. */
export const isNewcomer = (): boolean => !savedPuzzles().some((puzzle) => hasMoves(load(gameSlot(puzzle))));
