import type { ComponentChildren, JSX } from "preact";
import { type Game, isUnderWay } from "../../game/game.ts";
import { setsRecords } from "../../game/records.ts";
import { distanceBy, type Solver } from "../../puzzle/solvers/solver.ts";
import { useText } from "../../ui/preferences.ts";
import { Timer } from "../../ui/Timer.tsx";
import { tableText } from "../../views/game-table/text.ts";
import { useSaved } from "../storage.ts";
import { storedRecord } from "./stored.ts";
import { playText } from "./text.ts";

export function Scoreboard({
  game,
  solver,
  elapsed,
  children,
}: {
  readonly game: Game;
  readonly solver: Solver;
  readonly elapsed: () => number;
  readonly children: ComponentChildren;
}): JSX.Element {
  const text = useText(playText);
  const board = useText(tableText);
  const { puzzle } = game;
  const { from, to, rules } = puzzle;
  const best = useSaved(storedRecord(from.length, rules));

  const notes = [game.help !== "none" && text.noRecord, best && text.best(best)].filter(Boolean);

  return (
    <div class="row scoreboard">
      <strong data-moves={game.cursor}>{game.cursor}</strong>
      <div class="par muted">
        <span>
          {board.movesUnit(game.cursor)} · {board.fewest(distanceBy(solver, from, to))}
        </span>
        {notes.length > 0 && setsRecords(puzzle, solver) && <small>{notes.join(" · ")}</small>}
      </div>
      <Timer running={isUnderWay(game)} elapsed={elapsed} />
      {children}
    </div>
  );
}
