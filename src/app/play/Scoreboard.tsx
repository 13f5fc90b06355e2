import { History, Layers, Shuffle } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Game, isUnderWay } from "../../game/game.ts";
import { setsRecords } from "../../game/records.ts";
import { puzzleKey, shuffled, usualPuzzle } from "../../puzzle/puzzle.ts";
import { distanceBy, type Solver } from "../../puzzle/solvers/solver.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { Timer } from "../../ui/Timer.tsx";
import { tableText } from "../../views/game-table/text.ts";
import { currentLink } from "../links/address.ts";
import { isSettingsOpen } from "../settings-open.ts";
import { useSaved } from "../storage.ts";
import { nextUnfinished, openGame, openPuzzle } from "./open.ts";
import { recordSlot } from "./saves.ts";
import { playText } from "./text.ts";

export function Scoreboard({
  game,
  solver,
  elapsed,
  isPlain,
  onLeave,
}: {
  readonly game: Game;
  readonly solver: Solver;
  readonly elapsed: () => number;
  readonly isPlain: boolean;
  readonly onLeave: () => void;
}): JSX.Element {
  const text = useText(playText);
  const board = useText(tableText);
  const { puzzle } = game;
  const { from, to, rules } = puzzle;
  const usual = usualPuzzle(from.length, rules);
  const best = useSaved(recordSlot(from.length, rules));
  const isUsual = puzzleKey(puzzle) === puzzleKey(usual);

  const notes = [game.help !== "none" && text.noRecord, best && text.best(best)].filter(Boolean);
  // Looked for on arrival and after Settings, where a file may have brought one, and not at each move.
  const waiting = useMemo(
    () => nextUnfinished(puzzle),
    [puzzleKey(puzzle), currentLink.value, isSettingsOpen.value],
  );

  function resume(): void {
    onLeave();
    const next = nextUnfinished(puzzle);
    if (next) openGame(next);
  }

  return (
    <div class={waiting && !isUsual ? "row scoreboard crowded" : "row scoreboard"}>
      <strong data-moves={game.cursor}>{game.cursor}</strong>
      <div class="par muted">
        <span>
          {board.movesUnit(game.cursor)} · {board.fewest(distanceBy(solver, from, to))}
        </span>
        {notes.length > 0 && setsRecords(puzzle, solver) && <small>{notes.join(" · ")}</small>}
      </div>
      <Timer running={isUnderWay(game)} elapsed={elapsed} />
      {waiting && <Button icon={History} label={text.unfinished} onPress={resume} />}
      {!isUsual && <Button icon={Layers} label={text.fullTower} onPress={() => openPuzzle(usual)} />}
      {!isPlain && (
        <Button
          icon={Shuffle}
          label={text.shuffle}
          onPress={() => openPuzzle(shuffled(from.length, Math.random, from, rules))}
        />
      )}
    </div>
  );
}
