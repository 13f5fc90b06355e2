import type { ComponentChildren, JSX } from "preact";
import { classes } from "../../ui/classes.ts";

interface Props {
  readonly class?: string;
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
  ...props
}: Props): JSX.Element {
  return (
    <div class={classes("screen", Boolean(panel) && "with-panel", props.class)}>
      <div class="stage">
        <div class="stage-head">{head}</div>
        {status && <div class="stage-status">{status}</div>}
        <div class="stage-board">{children}</div>
        <div class="stage-message">{message}</div>
        {controls && <div class="stage-controls">{controls}</div>}
      </div>
      {panel && <div class="stage-panel">{panel}</div>}
      {below && <div class="stage-below">{below}</div>}
    </div>
  );
}
