import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Game, isUnderWay } from "../../game/game.ts";
import { type Puzzle, puzzleKey } from "../../puzzle/puzzle.ts";
import { load, save, useSaved } from "../storage.ts";
import { gameSlot } from "./saves.ts";

interface SavedGame {
  readonly game: Game;
  /** Changes the game as it is stored now, with its time brought up to date. */
  readonly commit: (change: (game: Game) => Game) => Game;
  readonly elapsed: () => number;
}

/** The saved game of a puzzle. Its time runs from the first move to the win, while it is in view. */
export function useGame(puzzle: Puzzle): SavedGame {
  const keeper = useMemo(() => {
    const slot = gameSlot(puzzle);
    let since: number | undefined = performance.now();
    const timeOf = (game: Game): number =>
      game.elapsed + (since !== undefined && isUnderWay(game) ? Math.round(performance.now() - since) : 0);

    function commit(change: (game: Game) => Game): Game {
      const game = save(slot, (stored) => change({ ...stored, elapsed: timeOf(stored) }));
      since &&= performance.now();
      return game;
    }

    function setInView(inView: boolean): void {
      if (since !== undefined && isUnderWay(load(slot))) commit((game) => game);
      since = inView ? performance.now() : undefined;
    }

    return { slot, commit, setInView, elapsed: (): number => timeOf(load(slot)) };
  }, [puzzleKey(puzzle)]);

  useLayoutEffect(() => {
    const changed = (): void => keeper.setInView(!document.hidden);
    document.addEventListener("visibilitychange", changed);
    // Help that no move followed belongs to an earlier visit.
    const { moves, help } = load(keeper.slot);
    if (moves.length === 0 && help !== "none") keeper.commit((game) => ({ ...game, help: "none" }));
    return () => {
      document.removeEventListener("visibilitychange", changed);
      keeper.setInView(false);
    };
  }, [keeper]);

  return { game: useSaved(keeper.slot), commit: keeper.commit, elapsed: keeper.elapsed };
}
