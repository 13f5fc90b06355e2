import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Game, isUnderWay } from "../../game/game.ts";
import { type Puzzle, puzzleKey } from "../../puzzle/puzzle.ts";
import { isSettingsOpen } from "../settings-open.ts";
import { load, save, useSaved } from "../storage.ts";
import { storedGame } from "./stored.ts";

interface SavedGame {
  readonly game: Game;
  /** Changes the game as it is stored now, with its time brought up to date. */
  readonly commit: (change: (game: Game) => Game) => Game;
  readonly elapsed: () => number;
}

/** The saved game of a puzzle. Its time runs from the first move to the win, while it is in view. */
export function useGame(puzzle: Puzzle): SavedGame {
  const keeper = useMemo(() => {
    const slot = storedGame(puzzle);
    let timed = load(slot);
    let since: number | undefined;

    function timeOf(game: Game): number {
      // A game that a file or another tab has put here was not played in the time before it came.
      if (game !== timed && since !== undefined) since = performance.now();
      timed = game;
      return (
        game.elapsed + (since !== undefined && isUnderWay(game) ? Math.round(performance.now() - since) : 0)
      );
    }

    function commit(change: (game: Game) => Game): Game {
      const game = save(slot, (stored) => change({ ...stored, elapsed: timeOf(stored) }));
      timeOf(game);
      return game;
    }

    function setInView(inView: boolean): void {
      if (since !== undefined && isUnderWay(load(slot))) commit((game) => game);
      since = inView ? performance.now() : undefined;
    }

    return { slot, commit, setInView, elapsed: (): number => timeOf(load(slot)) };
  }, [puzzleKey(puzzle)]);

  const isCovered = isSettingsOpen.value;
  useLayoutEffect(() => {
    const changed = (): void => keeper.setInView(!document.hidden && !isCovered);
    document.addEventListener("visibilitychange", changed);
    changed();
    return () => {
      document.removeEventListener("visibilitychange", changed);
      keeper.setInView(false);
    };
  }, [keeper, isCovered]);

  const game = useSaved(keeper.slot);
  useLayoutEffect(() => void keeper.elapsed(), [game]);
  return { game, commit: keeper.commit, elapsed: keeper.elapsed };
}
