import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { clockTime } from "../i18n/numbers.ts";
import { useText } from "./preferences.ts";
import { uiText } from "./text.ts";

interface Props {
  readonly running: boolean;
  readonly elapsed: () => number;
  readonly format?: (ms: number) => string;
}

/** Shows a time that is kept elsewhere, and reads it again while it runs. */
export function Timer({ running, elapsed, format = clockTime }: Props): JSX.Element {
  const [reading, setReading] = useState(() => format(elapsed()));
  useLayoutEffect(() => {
    if (!running) return;
    const read = (): void => setReading(format(elapsed()));
    read();
    const timer = setInterval(read, 250);
    return () => clearInterval(timer);
  }, [running, elapsed]);
  return (
    <span class="timer muted" role="timer" aria-label={useText(uiText).time}>
      {running ? reading : format(elapsed())}
    </span>
  );
}
