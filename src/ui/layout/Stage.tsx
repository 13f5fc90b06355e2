import type { ComponentChildren, JSX } from "preact";
import { classes } from "../classes.ts";
import { Throttled } from "../Throttled.tsx";

interface Props {
  readonly class?: string;
  /** Changes when the same controls come to answer another question. */
  readonly turn?: number;
  /** Moves race by, so everything but the board is redrawn only now and then. */
  readonly racing?: boolean;
  /** The first row, which a phone shares with the language and settings buttons. */
  readonly head: ComponentChildren;
  readonly status?: ComponentChildren;
  /** The board and whatever lies over or under it. */
  readonly children: ComponentChildren;
  readonly message: ComponentChildren;
  readonly controls?: ComponentChildren;
  /** Beside the board on wide screens, and after it on phones. */
  readonly panel?: ComponentChildren;
  /** Under the board on wide screens, and last on phones. */
  readonly below?: ComponentChildren;
}

/** The layout of every screen with a board: pegs, message and controls always fit without scrolling. */
export function Stage({
  head,
  status,
  children,
  message,
  controls,
  panel,
  below,
  racing = false,
  ...props
}: Props): JSX.Element {
  return (
    <div class={classes("screen", Boolean(panel) && "with-panel", props.class)} data-turn={props.turn}>
      <div class="stage">
        <div class="stage-head">
          <Throttled racing={racing}>{head}</Throttled>
        </div>
        {status && (
          <div class="stage-status">
            <Throttled racing={racing} holdMs={100}>
              {status}
            </Throttled>
          </div>
        )}
        <div class="stage-board">{children}</div>
        <div class="stage-message">
          <Throttled racing={racing}>{message}</Throttled>
        </div>
        {controls && (
          <div class="stage-controls">
            <Throttled racing={racing} holdMs={100}>
              {controls}
            </Throttled>
          </div>
        )}
      </div>
      {panel && (
        <div class="stage-panel">
          <Throttled racing={racing} holdMs={400}>
            {panel}
          </Throttled>
        </div>
      )}
      {below && (
        <div class="stage-below">
          <Throttled racing={racing} holdMs={450}>
            {below}
          </Throttled>
        </div>
      )}
    </div>
  );
}
