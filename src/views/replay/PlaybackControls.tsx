import { Pause, Play, RotateCcw, StepBack, StepForward } from "lucide";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Speed, speedsFor } from "../../game/speed.ts";
import { numberText } from "../../i18n/amounts.ts";
import { puzzleText } from "../../i18n/puzzle.ts";
import { Button } from "../../ui/Button.tsx";
import { Announcement } from "../../ui/Message.tsx";
import { useText } from "../../ui/preferences.ts";
import { replayText } from "./text.ts";
import type { Player } from "./usePlayback.ts";

// Up to here a notch of the slider is one move; a longer timeline is spread over the same notches.
const NOTCHES = 1023n;

interface Props<Played> {
  readonly player: Player<Played>;
  readonly onSpeed: (speed: Speed) => void;
}

export function PlayButton({
  player: { playing, length, send },
}: {
  readonly player: Pick<Player, "playing" | "length" | "send">;
}): JSX.Element {
  const text = useText(replayText);
  return (
    <Button
      primary
      icon={playing ? Pause : Play}
      disabled={length === 0n}
      onPress={() => send({ type: playing ? "pause" : "play" })}
    >
      {playing ? text.pause : text.play}
    </Button>
  );
}

interface ScrubberProps extends Props<unknown> {
  /** Where the cursor is, in words. */
  readonly place: string;
  readonly rate: (rate: number) => string;
  readonly whole: string;
}

export function Scrubber({
  player: { cursor, length, playing, speed, send },
  onSpeed,
  place,
  rate,
  whole,
}: ScrubberProps): JSX.Element {
  const text = useText(replayText);
  const notches = length < NOTCHES ? length : NOTCHES;
  const options = useMemo(
    () =>
      speedsFor(length).map((option) => (
        <option key={option} value={String(option)}>
          {option === "whole" ? whole : rate(option)}
        </option>
      )),
    [length, whole, rate],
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

export function PlaybackControls({ player, onSpeed }: Props<Player["timeline"]>): JSX.Element {
  const { timeline, cursor, length, playing, send } = player;
  const text = useText(replayText);
  const { moved } = useText(puzzleText);
  const { rate } = useText(numberText);
  const [atStart, atEnd] = [cursor === 0n, cursor === length];
  const place = text.moveOf(cursor, length);
  const lastMove = atStart || playing ? "" : moved(timeline.moveAt(cursor - 1n));
  return (
    <div class="playback">
      <div class="row transport">
        <Button icon={RotateCcw} label={text.restart} onPress={() => send({ type: "seek", to: 0n })} />
        <Button
          icon={StepBack}
          label={text.previous}
          disabled={atStart}
          onPress={() => send({ type: "step", by: -1n })}
        />
        <PlayButton player={player} />
        <Button
          icon={StepForward}
          label={text.next}
          disabled={atEnd}
          onPress={() => send({ type: "step", by: 1n })}
        />
      </div>
      <Scrubber player={player} onSpeed={onSpeed} place={place} rate={rate} whole={text.whole} />
      <Announcement text={playing ? text.playing : `${lastMove} ${place}`} />
    </div>
  );
}
