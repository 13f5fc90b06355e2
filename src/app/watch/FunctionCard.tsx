import type { ComponentChildren, JSX } from "preact";
import type { Snapshot } from "../../trace/trace.ts";
import { Choices } from "../../ui/Choices.tsx";
import { useText } from "../../ui/preferences.ts";
import { HanoiListing } from "../../views/debugger/hanoi-function/HanoiListing.tsx";
import type { Listing } from "../../views/debugger/hanoi-function/listings.ts";
import { functionText } from "../../views/debugger/hanoi-function/text.ts";
import { NOTATIONS } from "../settings.ts";
import { changeSettings, useSettings } from "../storage.ts";
import { watchText } from "./text.ts";

interface Props {
  readonly listing: Listing;
  readonly now: Snapshot;
  readonly children: ComponentChildren;
}

export function FunctionCard({ listing, now: { line, stack }, children }: Props): JSX.Element {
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
      <HanoiListing
        listing={listing}
        notation={notation}
        line={line}
        waiting={stack[stack.length - 1]?.call.line}
      />
      {children}
    </section>
  );
}
