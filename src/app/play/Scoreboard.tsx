import { History, Layers, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Game, isUnderWay } from "../../game/game.ts";
import { classic, isTowerPuzzle, shuffled } from "../../puzzle/puzzle.ts";
import { distanceBetween } from "../../puzzle/solvers/classic/route.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { Timer } from "../../ui/Timer.tsx";
import { tableText } from "../../views/game-table/text.ts";
import { useSaved } from "../storage.ts";
import { nextUnfinished, openPuzzle } from "./open.ts";
import { recentSlot, recordSlot } from "./saves.ts";
import { playText } from "./text.ts";

export function Scoreboard({
  game,
  elapsed,
}: {
  readonly game: Game;
  readonly elapsed: () => number;
}): JSX.Element {
  const text = useText(playText);
  const board = useText(tableText);
  const { from, to } = game.puzzle;
  const best = useSaved(recordSlot(from.length));
  const isClassic = from === classic(from.length).from && to === classic(from.length).to;

  const notes = [game.help !== "none" && text.noRecord, best && text.best(best)].filter(Boolean);
  // Looked for on arrival and after an import, and not at each move.
  const waiting = useMemo(() => nextUnfinished({ from, to }), [from, to, useSaved(recentSlot)]);

  return (
    <div class={waiting && !isClassic ? "row scoreboard crowded" : "row scoreboard"}>
      <strong data-moves={game.cursor}>{game.cursor}</strong>
      <div class="par muted">
        <span>
          {board.movesUnit(game.cursor)} · {board.fewest(distanceBetween(from, to))}
        </span>
        {isTowerPuzzle(game.puzzle) && notes.length > 0 && <small>{notes.join(" · ")}</small>}
      </div>
      <Timer running={isUnderWay(game)} elapsed={elapsed} />
      {waiting && <Button icon={History} label={text.unfinished} onPress={() => openPuzzle(waiting)} />}
      {!isClassic && (
        <Button icon={Layers} label={text.fullTower} onPress={() => openPuzzle(classic(from.length))} />
      )}
      <Button
        icon={Shuffle}
        label={text.shuffle}
        onPress={() => openPuzzle(shuffled(from.length, Math.random, from))}
      />
    </div>
  );
}
