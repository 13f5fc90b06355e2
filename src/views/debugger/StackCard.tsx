import type { JSX } from "preact";
import { useText } from "../../ui/preferences.ts";
import { CallStack } from "./CallStack.tsx";
import { Globals } from "./data/Variables.tsx";
import { traceText } from "./text.ts";
import type { TraceView } from "./view.ts";

export function StackCard({ view }: { readonly view: TraceView }): JSX.Element {
  const text = useText(traceText);
  return (
    <section class="card stack-card">
      <h2 class="caption">{text.stackTitle}</h2>
      <CallStack view={view} />
      {view.scene && <Globals scene={view.scene} goTo={view.goTo} />}
    </section>
  );
}
