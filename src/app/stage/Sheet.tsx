import type { ComponentChildren, JSX } from "preact";
import { classes } from "../../ui/classes.ts";

interface Props {
  readonly class?: string;
  readonly head: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The layout of a page that scrolls. */
export function Sheet({ head, children, ...props }: Props): JSX.Element {
  return (
    <div class={classes("sheet stack", props.class)}>
      <div class="stage-head">{head}</div>
      {children}
    </div>
  );
}
