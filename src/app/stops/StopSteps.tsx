import "../../views/replay/playback.css";
import type { JSX } from "preact";
import { Pointing } from "../../views/pictures/Pointing.tsx";
import { StepControls } from "../../views/replay/StepControls.tsx";
import { stepperOf } from "../../views/replay/stepper.ts";
import type { Player } from "../../views/replay/usePlayback.ts";

interface Props {
  readonly player: Player<unknown>;
  readonly onPlay?: () => void;
  readonly hand?: "next" | "playOrPause";
}

/** The step buttons, with a hand that shows a child which to press. */
export function StopSteps({ player, onPlay, hand }: Props): JSX.Element {
  const stepper = stepperOf(player);
  const isPointed = hand !== undefined && !player.playing && stepper[hand] !== undefined;
  function playOrPause(): void {
    stepper.playOrPause?.();
    if (!player.playing) onPlay?.();
  }
  return (
    <StepControls
      stepper={{ ...stepper, playOrPause }}
      primary={hand}
      around={(button) => <Pointing when={isPointed}>{button}</Pointing>}
    />
  );
}
