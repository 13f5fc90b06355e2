import { ChevronLeft, ChevronRight, type IconNode, Pause, Play, SkipBack, SkipForward } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isTaken } from "../../board/keys.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { useListener } from "../../ui/useListener.ts";
import type { Stepper } from "./stepper.ts";
import { replayText } from "./text.ts";

type Main = "playOrPause" | "next";

interface Props {
  readonly stepper: Stepper;
  readonly primary?: Main;
  /** Puts something, such as a hand, on the primary button. */
  readonly around?: (button: JSX.Element) => JSX.Element;
}

/** On a peg, the arrows choose another peg. In a box that scrolls, Home and End scroll it. */
const isNeeded = ({ key, target }: KeyboardEvent): boolean =>
  target instanceof HTMLElement &&
  target.tabIndex === 0 &&
  (key.startsWith("Arrow")
    ? "peg" in target.dataset
    : !(target instanceof HTMLButtonElement) && target.scrollHeight > target.clientHeight);

/** The five buttons of every screen that steps, and their keys. Its host brings `playback.css`. */
export function StepControls({ stepper, primary = "playOrPause", around }: Props): JSX.Element {
  const text = useText(replayText);
  const [row, setRow] = useState<HTMLElement | null>(null);

  // In the element the root is its own, so it hears keys only while it has the focus.
  useListener(row?.getRootNode() ?? null, "keydown", (event: KeyboardEvent) => {
    const presses: Record<string, Stepper["next"]> = event.shiftKey
      ? { ArrowLeft: stepper.skipBack, ArrowRight: stepper.skip }
      : { Home: stepper.toStart, ArrowLeft: stepper.back, ArrowRight: stepper.next, End: stepper.toEnd };
    if (!(event.key in presses) || isTaken(event) || isNeeded(event) || event.defaultPrevented) return;
    event.preventDefault();
    presses[event.key]?.();
  });

  const edge = (name: "toStart" | "toEnd", icon: IconNode): JSX.Element => (
    <Button icon={icon} label={text[name]} disabled={!stepper[name]} onPress={() => stepper[name]?.()} />
  );
  function worded(name: Main | "back", icon: IconNode, word: string): JSX.Element {
    const button = (
      <Button
        eager={name !== "playOrPause"}
        primary={name === primary}
        icon={icon}
        disabled={!stepper[name]}
        onPress={() => stepper[name]?.()}
      >
        <span>{word}</span>
      </Button>
    );
    return name === primary && around ? around(button) : button;
  }

  return (
    <div ref={setRow} class="row step-controls" title={text.keys}>
      {edge("toStart", SkipBack)}
      {worded("back", ChevronLeft, text.back)}
      {stepper.playing ? worded("playOrPause", Pause, text.pause) : worded("playOrPause", Play, text.play)}
      {worded("next", ChevronRight, text.next)}
      {edge("toEnd", SkipForward)}
    </div>
  );
}
