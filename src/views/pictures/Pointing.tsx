import "./pictures.css";
import type { ComponentChildren, JSX } from "preact";
import { classes } from "../../ui/classes.ts";
import { HAND_PATH } from "./hand.tsx";

interface Props {
  readonly when: boolean;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A hand that taps a button. */
export const Pointing = ({ when, children, ...props }: Props): JSX.Element => (
  <span class={classes("pointed", props.class)} data-hand={when ? "" : undefined}>
    {children}
    {when && (
      <svg class="pointing" viewBox="-6 -5 46 44" aria-hidden="true">
        <path d={HAND_PATH} />
      </svg>
    )}
  </span>
);
