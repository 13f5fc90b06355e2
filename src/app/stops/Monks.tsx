import "./monks.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../board/Board.tsx";
import { YEAR_SECONDS } from "../../i18n/amounts.ts";
import { grouped } from "../../i18n/numbers.ts";
import { puzzleText } from "../../i18n/puzzle.ts";
import { usualPuzzle } from "../../puzzle/puzzle.ts";
import { shortest } from "../../puzzle/solvers/shortest.ts";
import { useText } from "../../ui/preferences.ts";
import { Throttled } from "../../ui/Throttled.tsx";
import { usePlayback } from "../../views/replay/usePlayback.ts";
import { stopText } from "./text.ts";

/** The monks' tower at a move a second, at full speed, or at its end. It counts up, so that a class can guess the end. */
export function Monks({ pace }: { readonly pace: "steady" | "flying" | "done" }): JSX.Element {
  const text = useText(stopText);
  const { moves } = useText(puzzleText);
  const solution = useMemo(() => shortest(usualPuzzle(64)), []);
  const { cursor, length, blur, motionMs, racing, send } = usePlayback(
    solution,
    pace === "steady" ? 1 : "whole",
  );
  useLayoutEffect(() => {
    send({ type: "seek", to: pace === "done" ? length : 0n });
    if (pace !== "done") send({ type: "play" });
  }, [pace]);

  return (
    <div class="finale">
      <Throttled racing={racing} holdMs={100}>
        <p class="years">
          <b>{grouped(cursor / BigInt(YEAR_SECONDS))}</b> <span>{text.yearsGone}</span>
        </p>
        <p class="muted" data-moves={String(cursor)}>
          {moves(cursor)}
        </p>
      </Throttled>
      <Board position={solution.positionAt(cursor)} goal="C" motionMs={motionMs} marks={{ blur }} />
    </div>
  );
}
