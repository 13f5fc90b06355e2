import type { JSX } from "preact";
import type { Snapshot } from "../../trace/trace.ts";
import { Choices } from "../../ui/Choices.tsx";
import { useText } from "../../ui/preferences.ts";
import { HanoiListing } from "../../views/debugger/hanoi-function/HanoiListing.tsx";
import { functionText } from "../../views/debugger/hanoi-function/text.ts";
import { NOTATIONS } from "../settings.ts";
import { changeSettings, useSettings } from "../storage.ts";
import { watchText } from "./text.ts";

export function FunctionCard({ now: { line, stack } }: { readonly now: Snapshot }): JSX.Element {
  const text = useText(watchText);
  const { notation } = useSettings();
  return (
    <section class="card function-card">
      <Choices
        label={useText(functionText).title}
        options={NOTATIONS}
        value={notation}
        name={(option) => text.notations[option]}
        onChoose={(option) => changeSettings({ notation: option })}
      />
      <HanoiListing notation={notation} line={line} waiting={stack[stack.length - 1]?.call.line} />
    </section>
  );
}
