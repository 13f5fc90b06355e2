import "./figures.css";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reveal } from "../../ui/reveal.ts";

/** The card beside a board. On a phone it is short, so it scrolls to the part that matters now. */
export function Figure({
  label,
  children,
}: {
  readonly label: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const card = useRef<HTMLElement>(null);
  const shown = useRef("");
  useLayoutEffect(() => {
    const part = card.current?.querySelector("[aria-current]");
    if ((part?.textContent ?? "") !== shown.current) reveal(card.current, part);
    shown.current = part?.textContent ?? "";
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
    <section ref={card} class="card figure" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}
