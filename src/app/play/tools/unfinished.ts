import type { Game } from "../../../game/game.ts";
import { puzzleParams } from "../../../puzzle/params.ts";
import { type Puzzle, puzzleKey } from "../../../puzzle/puzzle.ts";
import { versionsIn } from "../../../storage/versions.ts";
import { go } from "../../links/address.ts";
import { load, ownStore } from "../../storage.ts";
import { switchTo } from "../../versions/switch.ts";
import { savedPuzzles } from "../open.ts";
import { gameSlot } from "../saves.ts";
import { gameKey, hasSameSizeAndRules, isInPlay } from "../stored.ts";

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
