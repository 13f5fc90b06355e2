import "../replay/playback.css";
import type { JSX } from "preact";
import { useText } from "../../ui/preferences.ts";
import { PlayButton, PlaybackControls, Scrubber } from "../replay/PlaybackControls.tsx";
import { QuestionCard } from "./QuestionCard.tsx";
import { StepBar } from "./StepBar.tsx";
import { AskButton, StepButtons } from "./StepButtons.tsx";
import { traceText } from "./text.ts";
import type { Replay } from "./useReplay.ts";

interface Props {
  readonly replay: Replay;
}

/** Plays the moves, or else the steps. A question takes the place of what would give its answer away. */
export function ReplayControls({ replay }: Props): JSX.Element {
  const { player, moves, view, quiz, onSpeed } = replay;
  const text = useText(traceText);
  if (view.trace.detail) return <StepBar replay={replay} detail={view.trace.detail} />;
  if (moves)
    return quiz.on ? <QuestionCard quiz={quiz} /> : <PlaybackControls player={moves} onSpeed={onSpeed} />;

  return (
    <>
      {quiz.on && <QuestionCard quiz={quiz} />}
      <div class="playback by-steps">
        <StepButtons view={view}>{!quiz.on && <PlayButton player={player} />}</StepButtons>
        <div class="row sliding">
          <Scrubber
            player={player}
            onSpeed={onSpeed}
            place={text.stepOf(player.cursor, player.length)}
            rate={text.rate}
            whole={text.whole}
          />
          <AskButton quiz={quiz} />
        </div>
      </div>
    </>
  );
}

/** The steps between the moves, for a replay that plays moves. */
export function StepRow({ replay: { view, quiz } }: Props): JSX.Element {
  return (
    <div class="row step-row">
      <StepButtons view={view} />
      <AskButton quiz={quiz} />
    </div>
  );
}
