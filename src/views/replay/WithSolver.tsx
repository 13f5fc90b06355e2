import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { towerPeg } from "../../puzzle/position.ts";
import { type Puzzle, puzzleKey } from "../../puzzle/puzzle.ts";
import { solverFor } from "../../puzzle/solvers/shortest.ts";
import type { Solver } from "../../puzzle/solvers/solver.ts";
import { useText } from "../../ui/preferences.ts";
import { uiText } from "../../ui/text.ts";

const SLICE_MS = 8;

/** Works for part of a frame, and tells whether that finished it. */
function finishes(work: Iterator<unknown>): boolean {
  for (const end = performance.now() + SLICE_MS; performance.now() < end; ) if (work.next().done) return true;
  return false;
}

interface Props {
  readonly puzzle: Puzzle;
  /** It will be played, so the way is needed from any position, and not just from its start. */
  readonly played?: boolean;
  readonly children: (solver: Solver) => JSX.Element;
}

/** Shows what needs a puzzle's solver. Any search that it needs is done first, in slices, so the page stays alive. */
export function WithSolver({ puzzle, played, children }: Props): JSX.Element {
  const { loading } = useText(uiText);
  const solver = solverFor(puzzle.rules);
  const work = useMemo(() => {
    const isNeeded = played || !towerPeg(puzzle.from) || !towerPeg(puzzle.to);
    const search = isNeeded ? solver.prepare?.(puzzle.to) : undefined;
    return search && !finishes(search) ? search : undefined;
  }, [puzzleKey(puzzle), played]);
  const [done, setDone] = useState<typeof work>(undefined);

  useEffect(() => {
    if (!work) return;
    const timer = setInterval(() => {
      if (!finishes(work)) return;
      clearInterval(timer);
      setDone(work);
    });
    return () => clearInterval(timer);
  }, [work]);

  return work && done !== work ? (
    <p class="muted" role="status">
      {loading}
    </p>
  ) : (
    children(solver)
  );
}
