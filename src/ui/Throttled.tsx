import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

// Under three changes a second, the limit for anything that might flash.
const HOLD_MS = 350;

interface Props {
  readonly racing: boolean;
  readonly holdMs?: number;
  readonly children: ComponentChildren;
}

/** While moves race by, redraws its children only now and then: text stays readable and frames stay cheap. */
export function Throttled({ racing, holdMs = HOLD_MS, children }: Props): JSX.Element {
  const held = useRef({ children, since: 0, racing });
  const now = performance.now();
  if (!racing || !held.current.racing || now - held.current.since > holdMs)
    held.current = { children, since: now, racing };
  return held.current.children as JSX.Element;
}
