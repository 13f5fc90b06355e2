import "./step-controls.css";
import { Pause, Play, SkipBack, SkipForward, StepBack, StepForward } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { traceText } from "../debugger/text.ts";
import { Pointing } from "../pictures/Pointing.tsx";
import { replayText } from "./text.ts";
import type { Player } from "./usePlayback.ts";

interface Props {
  readonly player: Pick<Player, "cursor" | "length" | "playing" | "send">;
  /** What Play is called here. */
  readonly play?: { readonly name: string; readonly picture: ComponentChildren };
  readonly onPlay?: () => void;
  readonly hand?: "next" | "play";
}

/** The five buttons that a child steps with. */
export function StepControls({
  player: { cursor, length, playing, send },
  play,
  onPlay,
  hand,
}: Props): JSX.Element {
  const [text, replay] = [useText(traceText), useText(replayText)];
  const [atStart, atEnd] = [cursor === 0n, cursor === length];
  function toggle(): void {
    send({ type: playing ? "pause" : "play" });
    if (!playing) onPlay?.();
  }
  return (
    <div class="row step-controls">
      <Button
        icon={SkipBack}
        label={text.toStart}
        disabled={atStart}
        onPress={() => send({ type: "seek", to: 0n })}
      />
      <Button
        icon={StepBack}
        label={text.back}
        disabled={atStart}
        onPress={() => send({ type: "step", by: -1n })}
      />
      <Pointing class="playing" when={hand === "play" && !playing}>
        <Button
          primary={hand !== "next"}
          icon={playing ? Pause : Play}
          label={playing ? replay.pause : (play?.name ?? replay.play)}
          onPress={toggle}
        >
          {!playing && play?.picture}
        </Button>
      </Pointing>
      <Pointing when={hand === "next" && !playing && !atEnd}>
        <Button
          primary={hand === "next"}
          icon={StepForward}
          label={text.next}
          disabled={atEnd}
          onPress={() => send({ type: "step", by: 1n })}
        />
      </Pointing>
      <Button
        icon={SkipForward}
        label={text.toEnd}
        disabled={atEnd}
        onPress={() => send({ type: "seek", to: length })}
      />
    </div>
  );
}
