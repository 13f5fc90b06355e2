import { Pause, Play, RotateCcw, StepBack, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Speed, speedsFor } from "../../game/speed.ts";
import { numberText } from "../../i18n/numbers.ts";
import { puzzleText } from "../../i18n/puzzle.ts";
import { Button } from "../../ui/Button.tsx";
import { Announcement } from "../../ui/Message.tsx";
import { useText } from "../../ui/preferences.ts";
import { replayText } from "./text.ts";
import type { Player } from "./usePlayback.ts";

// Up to here a notch of the slider is one move; a longer timeline is spread over the same notches.
const NOTCHES = 1023n;

interface Props {
  readonly player: Player;
  readonly onSpeed: (speed: Speed) => void;
}

export function PlaybackControls({ player, onSpeed }: Props): JSX.Element {
  const { timeline, cursor, length, playing, speed } = player;
  const text = useText(replayText);
  const { moved } = useText(puzzleText);
  const { rate } = useText(numberText);
  const { send } = player;
  const [atStart, atEnd] = [cursor === 0n, cursor === length];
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
        <Button
          primary
          icon={playing ? Pause : Play}
          disabled={atStart && atEnd}
          onPress={() => send({ type: playing ? "pause" : "play" })}
        >
          {playing ? text.pause : text.play}
        </Button>
        <Button
          icon={StepForward}
          label={text.next}
          disabled={atEnd}
          onPress={() => send({ type: "step", by: 1n })}
        />
      </div>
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
            send({ type: "seek", to: (BigInt(event.currentTarget.value) * length) / notches })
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
      <Announcement text={playing ? text.playing : `${lastMove} ${place}`} />
    </div>
  );
}
