import "./printed.css";
import type { JSX } from "preact";
import { useText } from "../../ui/preferences.ts";
import { traceText } from "./text.ts";
import type { TraceView } from "./view.ts";

const SHOWN_CHARACTERS = 20_000;

/** The output up to the cursor. */
export function Printed({
  view: { now, trace },
  output: all,
}: {
  readonly view: TraceView;
  readonly output: string;
}): JSX.Element {
  const text = useText(traceText);
  const isAtEnd = now.step === trace.last && !(now.event === "line" && now.line);
  const output = isAtEnd ? all : all.slice(0, now.printed);
  const hidden = output.length - SHOWN_CHARACTERS;
  return (
    <div class="card printed-card">
      <h2 class="caption">{text.printed}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <section class="printed" aria-label={text.printed} tabIndex={0}>
        <pre>{hidden > 0 ? `${text.earlierOutput(hidden)}\n${output.slice(hidden)}` : output}</pre>
      </section>
    </div>
  );
}
