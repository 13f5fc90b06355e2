import type { ComponentChildren, JSX } from "preact";
import { classes } from "../classes.ts";

interface Props {
  readonly class?: string;
  /** Changes when the same controls come to answer another question. */
  readonly turn?: number;
  /** The first row, which a phone shares with the language and settings buttons. */
  readonly head: ComponentChildren;
  readonly status?: ComponentChildren;
  /** The board and whatever lies over or under it. */
  readonly children: ComponentChildren;
  readonly message: ComponentChildren;
  readonly controls?: ComponentChildren;
  /** Beside the board on wide screens, and after it on phones. */
  readonly panel?: ComponentChildren;
}

/** The layout of a screen with a board to play on: pegs, message and controls always fit without scrolling. */
export function Stage({ head, status, children, message, controls, panel, ...props }: Props): JSX.Element {
  return (
    <div class={classes("screen", Boolean(panel) && "with-panel", props.class)} data-turn={props.turn}>
      <div class="stage">
        <div class="stage-head">{head}</div>
        {status && <div class="stage-status">{status}</div>}
        <div class="stage-board">{children}</div>
        <div class="stage-message">{message}</div>
        {controls && <div class="stage-controls">{controls}</div>}
      </div>
      {panel && <div class="stage-panel">{panel}</div>}
    </div>
  );
}
