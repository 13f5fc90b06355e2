import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes } from "./classes.ts";
import { useSize } from "./useSize.ts";

const SMALLEST_FIT = 0.75;

interface Props {
  readonly text: string;
  /** The sentence as it is drawn, where that is more than its letters. */
  readonly drawn?: JSX.Element;
  readonly bad?: boolean;
  /** Keeps a sentence that changes many times a second from screen readers. */
  readonly silent?: boolean;
  /** An action or a picture beside the sentence. */
  readonly children?: ComponentChildren;
}

/** The one sentence beside a board. */
export function Message({ text, drawn, bad, silent, children }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const sentence = useRef<HTMLParagraphElement>(null);
  const { width, height } = useSize(box);

  // The box never grows, so a long sentence takes smaller letters. Measuring forces a layout, so it waits for a change.
  useLayoutEffect(() => {
    const element = sentence.current as HTMLElement;
    function shrink(): void {
      for (let fit = 1; fit >= SMALLEST_FIT; fit -= 0.0625) {
        element.style.setProperty("--fit", String(fit));
        if (element.scrollHeight <= element.clientHeight) break;
      }
    }
    shrink();
    const observer = new MutationObserver(shrink);
    observer.observe(box.current as HTMLElement, { subtree: true, childList: true, characterData: true });
    return () => observer.disconnect();
  }, [width, height]);

  return (
    <div ref={box} class={classes("message", bad && "bad")}>
      <p ref={sentence} role="status" aria-live={silent ? "off" : "polite"}>
        {drawn ?? text}
      </p>
      {children}
    </div>
  );
}

/** Says to screen readers what sighted users see happen on the board. */
export function Announcement({ text }: { readonly text: string }): JSX.Element {
  // Said just after the paint, which then need not wait for words that nobody sees.
  const [said, setSaid] = useState(text);
  useEffect(() => setSaid(text), [text]);
  return (
    <div class="unseen" aria-live="polite" aria-atomic="true">
      {said}
    </div>
  );
}
