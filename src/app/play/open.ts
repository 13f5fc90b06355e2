import { isSolved, isUnderWay, newGame } from "../../game/game.ts";
import { puzzleParams } from "../../puzzle/params.ts";
import { classic, type Puzzle } from "../../puzzle/puzzle.ts";
import { go } from "../links/address.ts";
import { load, save } from "../storage.ts";
import { gameSlot, recentSlot } from "./saves.ts";

/** Opens a puzzle to play it: a game in progress goes on, and a finished one starts over. */
export function openPuzzle(puzzle: Puzzle): void {
  const slot = gameSlot(puzzle);
  if (isSolved(load(slot))) save(slot, () => newGame(puzzle));
  go("play", puzzleParams(puzzle));
}

/** Returns to the game in progress at that size, shuffled or not, if there is one. */
export function openSize(disks: number): void {
  const last = load(recentSlot).find(({ from }) => from.length === disks);
  openPuzzle(last && isUnderWay(load(gameSlot(last))) ? last : classic(disks));
}
