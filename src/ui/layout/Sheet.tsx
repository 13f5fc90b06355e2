import "./sheet.css";
import type { ComponentChildren, JSX } from "preact";
import { classes } from "../classes.ts";

interface Props {
  readonly class?: string;
  readonly head: ComponentChildren;
  readonly tabs?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The layout of a page that scrolls. */
export function Sheet({ head, tabs, children, ...props }: Props): JSX.Element {
  return (
    <div class={classes("sheet stack", props.class)}>
      <div class="sheet-top">
        <div class="stage-head">{head}</div>
        {tabs}
      </div>
      {children}
    </div>
  );
}
