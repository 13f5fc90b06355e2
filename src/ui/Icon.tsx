import type { IconNode } from "lucide";
import { h, type JSX } from "preact";
import { classes } from "./classes.ts";

/** Lucide's own component would add a kilobyte to the first load, for options that nothing here uses. */
export function Icon({ of, class: look }: { readonly of: IconNode; readonly class?: string }): JSX.Element {
  return (
    <svg class={classes("lucide", look)} viewBox="0 0 24 24" aria-hidden="true">
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
