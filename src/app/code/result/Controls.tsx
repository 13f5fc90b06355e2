import "../../../views/replay/playback.css";
import type { JSX } from "preact";
import { useText } from "../../../ui/preferences.ts";
import { QuestionCard } from "../../../views/debugger/QuestionCard.tsx";
import { AskButton, StepButtons, StepRow } from "../../../views/debugger/StepButtons.tsx";
import { traceText } from "../../../views/debugger/text.ts";
import { PlayButton, PlaybackControls, Scrubber } from "../../../views/replay/PlaybackControls.tsx";
import type { Replay } from "./useReplay.ts";

interface Props {
  readonly replay: Replay;
  readonly hasSteps: boolean;
}

export function Controls({ replay: { player, moves, view, quiz, setSpeed }, hasSteps }: Props): JSX.Element {
  const text = useText(traceText);
  if (moves)
    return (
      <div class="replay-controls">
        {quiz.on ? <QuestionCard quiz={quiz} /> : <PlaybackControls player={moves} onSpeed={setSpeed} />}
        {hasSteps && <StepRow view={view} quiz={quiz} />}
      </div>
    );

  return (
    <div class="replay-controls">
      {quiz.on && <QuestionCard quiz={quiz} />}
      <div class="playback by-steps">
        <StepButtons view={view}>{!quiz.on && <PlayButton player={player} />}</StepButtons>
        <div class="row sliding">
          <Scrubber
            player={player}
            onSpeed={setSpeed}
            place={text.stepOf(player.cursor, player.length)}
            rate={text.rate}
            whole={text.whole}
          />
          <AskButton quiz={quiz} />
        </div>
      </div>
    </div>
  );
}
