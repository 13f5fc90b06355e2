import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Speed, speedsFor } from "../../game/speed.ts";
import { useText } from "../../ui/preferences.ts";
import { replayText } from "./text.ts";
import type { Player } from "./usePlayback.ts";

// Up to here a notch of the slider is one move; a longer timeline is spread over the same notches.
const NOTCHES = 1023n;

interface Props {
  readonly player: Player<unknown>;
  readonly onSpeed: (speed: Speed) => void;
  /** Where the cursor is, in words. */
  readonly place: string;
  readonly rate: (rate: number) => string;
}

/** The slider, and the speed of Play. */
export function Scrubber({
  player: { cursor, length, playing, speed, send },
  onSpeed,
  place,
  rate,
}: Props): JSX.Element {
  const text = useText(replayText);
  const notches = length < NOTCHES ? length : NOTCHES;
  const options = useMemo(
    () =>
      speedsFor(length).map((option) => (
        <option key={option} value={String(option)}>
          {option === "whole" ? text.whole : rate(option)}
        </option>
      )),
    [length, text, rate],
  );
  return (
    <div class="row scrubber">
      <input
        type="range"
        class="slider"
        aria-label={text.slider}
        aria-valuetext={playing ? text.playing : place}
        min={0}
        max={Number(notches)}
        value={length === 0n ? 0 : Number((cursor * notches + length / 2n) / length)}
        onInput={(event) =>
          send({ type: "seek", to: (BigInt(event.currentTarget.value) * length) / (notches || 1n) })
        }
      />
      <select
        class="field"
        aria-label={text.speed}
        value={String(speed)}
        onChange={({ currentTarget: { value } }) => onSpeed(value === "whole" ? value : Number(value))}
      >
        {options}
      </select>
    </div>
  );
}
