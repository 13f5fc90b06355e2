import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Board } from "../../../board/Board.tsx";
import { YEAR_SECONDS } from "../../../i18n/amounts.ts";
import { grouped } from "../../../i18n/numbers.ts";
import { usualPuzzle } from "../../../puzzle/puzzle.ts";
import { shortest } from "../../../puzzle/solvers/shortest.ts";
import { useText } from "../../../ui/preferences.ts";
import { Throttled } from "../../../ui/Throttled.tsx";
import { replayText } from "../../../views/replay/text.ts";
import { usePlayback } from "../../../views/replay/usePlayback.ts";
import { presenterText } from "./text.ts";

/** The monks' tower at a move a second, then at full speed, then at its end. */
export function Finale({ beat }: { readonly beat: number }): JSX.Element {
  const text = useText(presenterText);
  const { moveOf } = useText(replayText);
  const solution = useMemo(() => shortest(usualPuzzle(64)), []);
  const { cursor, length, blur, motionMs, racing, send } = usePlayback(solution, beat === 0 ? 1 : "whole");
  useLayoutEffect(() => {
    send({ type: "seek", to: beat === 2 ? length : 0n });
    if (beat < 2) send({ type: "play" });
  }, [beat]);
  const seconds = beat === 0 ? length - cursor : cursor;

  return (
    <div class="finale">
      <Throttled racing={racing} holdMs={100}>
        <p class="years">
          <b>{grouped(seconds / BigInt(YEAR_SECONDS))}</b>{" "}
          <span>{beat === 0 ? text.yearsLeft : text.yearsGone}</span>
        </p>
        <p class="muted" data-moves={String(cursor)}>
          {moveOf(cursor, length)}
        </p>
      </Throttled>
      <Board position={solution.positionAt(cursor)} goal="C" motionMs={motionMs} marks={{ blur }} />
    </div>
  );
}
