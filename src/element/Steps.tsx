import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { USUAL_SPEED } from "../game/speed.ts";
import { shortest } from "../puzzle/solvers/shortest.ts";
import { Announcement } from "../ui/Message.tsx";
import { useText } from "../ui/preferences.ts";
import { Outline } from "../views/outline/Outline.tsx";
import { outlineText, stepIn } from "../views/outline/text.ts";
import { useOutline } from "../views/outline/useOutline.ts";
import { StepControls } from "../views/replay/StepControls.tsx";
import { usePlayback } from "../views/replay/usePlayback.ts";
import { useReported, type ViewProps } from "./events.ts";

export function Steps({ puzzle: given, start, autoplay, emit }: ViewProps): JSX.Element {
  const text = useText(outlineText);
  const [[puzzle, solution]] = useState(() => [given, shortest(given)] as const);
  const outline = useOutline(puzzle, usePlayback(solution, USUAL_SPEED, start));
  const { made, step, stepper } = outline;
  useReported(emit, puzzle, solution, made);
  useLayoutEffect(() => outline.setPlaying(autoplay), [autoplay]);

  return (
    <>
      <Board {...outline.board()} motionMs={600} />
      <div data-moves={String(made)}>
        <StepControls stepper={stepper} />
      </div>
      <Outline outline={outline} />
      <Announcement
        text={step && !stepper.playing ? text.numbered(step.label, text.step(stepIn(step))) : ""}
      />
    </>
  );
}
