import "./replay.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { useText } from "../../ui/preferences.ts";
import { useSize } from "../../ui/useSize.ts";
import { replayText } from "./text.ts";
import type { Player } from "./usePlayback.ts";

/** A chip's width, in heights of the strip. */
const CHIP_WIDTH = 2.3;

interface Props {
  readonly player: Player;
  /** A small sign to follow each move. */
  readonly sign?: (index: number) => JSX.Element;
}

/** As much of the move list around the cursor as fits in one line. */
export function MoveStrip({ player, sign }: Props): JSX.Element {
  const text = useText(replayText);
  const list = useRef<HTMLOListElement>(null);
  const { width, height } = useSize(list);
  const cursor = player.cursor;

  const fits = BigInt(Math.floor(width / (height * (CHIP_WIDTH + (sign ? 0.7 : 0)) || 1)));
  const count = fits < player.length ? fits : player.length;
  const centred = cursor - (count + 1n) / 2n;
  const first = centred < 0n ? 0n : centred + count > player.length ? player.length - count : centred;

  return (
    <ol ref={list} class="move-strip" aria-label={text.moveList}>
      {Array.from({ length: Number(count) }, (_, place) => {
        const index = first + BigInt(place);
        const { from, to } = player.timeline.moveAt(index);
        return (
          <li
            key={place}
            class={index < cursor ? "chip made" : "chip"}
            aria-current={index === cursor - 1n ? "step" : undefined}
          >
            {`${from} -> ${to}`}
            {sign?.(Number(index))}
          </li>
        );
      })}
    </ol>
  );
}
