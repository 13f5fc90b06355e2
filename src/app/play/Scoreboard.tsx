import { Layers, Shuffle } from "lucide-preact";
import type { JSX } from "preact";
import { type Game, isUnderWay } from "../../game/game.ts";
import { classic, isTowerPuzzle, shuffled } from "../../puzzle/puzzle.ts";
import { distanceBetween } from "../../puzzle/solvers/classic/route.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { Timer } from "../../ui/Timer.tsx";
import { tableText } from "../../views/game-table/text.ts";
import { useSaved } from "../storage.ts";
import { openPuzzle } from "./open.ts";
import { recordSlot } from "./saves.ts";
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

  return (
    <div class="row scoreboard">
      <strong data-moves={game.cursor}>{game.cursor}</strong>
      <div class="par muted">
        <span>
          {board.movesUnit(game.cursor)} · {board.fewest(distanceBetween(from, to))}
        </span>
        {best && isTowerPuzzle(game.puzzle) && <small>{text.best(best)}</small>}
      </div>
      <Timer running={isUnderWay(game)} elapsed={elapsed} />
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
