import { type Game, gamesIn } from "../../game/game.ts";
import { type Best, bestOf } from "../../game/records.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { type Rules, rulesNamed } from "../../puzzle/rule-sets.ts";
import type { SavedKind, Slot } from "../../storage/slot.ts";
import {
  gameKey,
  isInPlay,
  puzzleNamed,
  storedGame,
  storedRecent,
  storedRecord,
  withRecent,
} from "./stored.ts";

export const gameSlot = (puzzle: Puzzle): Slot<Game> => ({ ...storedGame(puzzle), merge: mergeGames });

/** A game in play comes before one that is over or not begun. All the others wait behind Undo. */
function mergeGames(here: Game, imported: Game): Game {
  const rank = (game: Game): number => (isInPlay(game) ? 2 : Number(game.moves.length > 0));
  const [open, other] = rank(imported) > rank(here) ? [imported, here] : [here, imported];
  const held = new Set(gamesIn(open).map(gameKey));
  const added = gamesIn(other).filter((game) => !held.has(gameKey(game)));
  // Restart drops the last, so ours come first.
  const earlier = open === here ? [...(open.earlier ?? []), ...added] : [...added, ...(open.earlier ?? [])];
  return added.length > 0 ? { ...open, earlier } : open;
}

export const recordSlot = (disks: number, rules?: Rules): Slot<Best | undefined> => ({
  ...storedRecord(disks, rules),
  merge: (here, imported) => (imported ? bestOf(here, imported) : here),
});

export const recentSlot: Slot<readonly Puzzle[]> = {
  ...storedRecent,
  merge(here, imported, read) {
    // Puzzles that were only opened here give way to the file's.
    const isPlayed = here.some((puzzle) => read(gameSlot(puzzle)).cursor > 0);
    return (isPlayed ? [...here, ...imported] : [...imported, ...here]).reduceRight<Puzzle[]>(withRecent, []);
  },
};

export const PLAY_SAVES: readonly SavedKind[] = [
  () => recentSlot,
  (detail) => recordSlot(Number.parseInt(detail, 10), rulesNamed(/-(.+)/.exec(detail)?.[1])),
  (ends) => {
    const puzzle = puzzleNamed(ends);
    return puzzle && gameSlot(puzzle);
  },
];
