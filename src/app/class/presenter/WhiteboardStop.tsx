import type { JSX } from "preact";
import { type Action, type Go, phaseOf } from "../../../path/go.ts";
import type { Stop } from "../../../path/trail.ts";
import { classes } from "../../../ui/classes.ts";
import { type FrameProps, useHost } from "../../stops/host.ts";
import { StopView } from "../../stops/StopView.tsx";

/** A beat for a class. The clicker leads on, so there is no way on among the controls, and no prize. */
function WhiteboardFrame({
  status,
  children,
  sentence,
  isBad,
  steps,
  controls,
  isShowing,
  ...props
}: FrameProps): JSX.Element {
  const { phase } = useHost();
  return (
    <>
      <div class={classes("presented at-whiteboard", props.class)}>
        <div class="stage-board">{children}</div>
        {(status || steps || controls) && (
          <div class="aside">
            {status}
            {steps}
            <div style={{ visibility: phase === "asking" || isShowing ? undefined : "hidden" }}>
              {controls}
            </div>
          </div>
        )}
      </div>
      <p class={classes("saying", isBad && "bad")} role="status">
        {sentence}
      </p>
    </>
  );
}

export const WhiteboardStop = ({
  stop,
  go,
  send,
}: {
  readonly stop: Stop;
  readonly go: Go;
  readonly send: (action: Action) => void;
}): JSX.Element => (
  <StopView stop={stop} go={go} phase={phaseOf(stop, go)} send={send} Frame={WhiteboardFrame} />
);
