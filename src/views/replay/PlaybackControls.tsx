import type { JSX } from "preact";
import type { Speed } from "../../game/speed.ts";
import { numberText } from "../../i18n/amounts.ts";
import { puzzleText } from "../../i18n/puzzle.ts";
import { Announcement } from "../../ui/Message.tsx";
import { useText } from "../../ui/preferences.ts";
import { Scrubber } from "./Scrubber.tsx";
import { StepControls } from "./StepControls.tsx";
import { stepperOf } from "./stepper.ts";
import { replayText } from "./text.ts";
import type { Player } from "./usePlayback.ts";

export function MoveAnnouncement({
  player: { timeline, cursor, length, playing },
}: {
  readonly player: Player;
}): JSX.Element {
  const [text, { moved }] = [useText(replayText), useText(puzzleText)];
  if (playing) return <Announcement text={text.playing} />;
  const last = cursor > 0n ? moved(timeline.moveAt(cursor - 1n)) : "";
  return <Announcement text={`${last} ${text.moveOf(cursor, length)}`} />;
}

/** The controls of moves that no calls stand behind. */
export function PlaybackControls({
  player,
  onSpeed,
}: {
  readonly player: Player;
  readonly onSpeed: (speed: Speed) => void;
}): JSX.Element {
  const [{ moveOf }, { rate }] = [useText(replayText), useText(numberText)];
  return (
    <div class="playback">
      <StepControls stepper={stepperOf(player)} />
      <Scrubber player={player} onSpeed={onSpeed} place={moveOf(player.cursor, player.length)} rate={rate} />
      <MoveAnnouncement player={player} />
    </div>
  );
}
