import type { JSX } from "preact";
import type { Outcome } from "../../../marking/outcome.ts";
import { classes } from "../../../ui/classes.ts";
import { useText } from "../../../ui/preferences.ts";
import { Throttled } from "../../../ui/Throttled.tsx";
import { StackCard } from "../../../views/debugger/StackCard.tsx";
import type { Replay } from "../../../views/debugger/useReplay.ts";
import { resultText } from "./text.ts";

const SHOWN_CHARACTERS = 20_000;

function Printed({ output }: { readonly output: string }): JSX.Element {
  const text = useText(resultText);
  const hidden = output.length - SHOWN_CHARACTERS;
  return (
    <div class="card printed-card">
      <h2 class="caption">{text.printed}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard */}
      <section class="printed" aria-label={text.printed} tabIndex={0}>
        <pre>{hidden > 0 ? `${text.earlier(hidden)}\n${output.slice(hidden)}` : output}</pre>
      </section>
    </div>
  );
}

interface Props {
  readonly replay: Replay;
  readonly outcome: Outcome | undefined;
  readonly prints: boolean;
}

/** The stack and the output at the cursor. */
export function Inspector({ replay: { view }, outcome, prints }: Props): JSX.Element {
  const { step, printed } = view.now;
  const output = outcome?.output ?? "";
  return (
    <div class={classes("inspector", !outcome && "idle")}>
      <Throttled racing={view.racing} holdMs={400}>
        <StackCard view={view} />
        {prints && <Printed output={step === view.trace.last ? output : output.slice(0, printed)} />}
      </Throttled>
    </div>
  );
}
