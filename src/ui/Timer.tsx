import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clockTime } from "../i18n/numbers.ts";
import { useText } from "./preferences.ts";
import { uiText } from "./text.ts";

interface Props {
  readonly running: boolean;
  readonly elapsed: () => number;
}

/** Shows a time that is kept elsewhere; its own ticks only repaint it. */
export function Timer({ running, elapsed }: Props): JSX.Element {
  const [, repaint] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => repaint((count) => count + 1), 250);
    return () => clearInterval(timer);
  }, [running]);
  return (
    <span class="timer muted" role="timer" aria-label={useText(uiText).time}>
      {clockTime(elapsed())}
    </span>
  );
}
