import type { JSX } from "preact";
import { Choices } from "../../ui/Choices.tsx";
import { useText } from "../../ui/preferences.ts";
import { Listing } from "../../views/debugger/Listing.tsx";
import { LISTINGS, traceText } from "../../views/debugger/text.ts";
import { NOTATIONS } from "../settings.ts";
import { changeSettings, useSettings } from "../storage.ts";

export function FunctionCard({ line }: { readonly line: number | undefined }): JSX.Element {
  const text = useText(traceText);
  const { notation } = useSettings();
  return (
    <section class="card function-card">
      <Choices
        label={text.notation}
        options={NOTATIONS}
        value={notation}
        name={(option) => text.notations[option]}
        onChoose={(option) => changeSettings({ notation: option })}
      />
      <Listing
        label={text.notation}
        lines={notation === "words" ? text.words : LISTINGS[notation]}
        line={line}
        prose={notation === "words"}
      />
    </section>
  );
}
