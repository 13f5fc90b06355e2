import { Ellipsis } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { STRIDES } from "../../trace/trace.ts";
import { Button } from "../../ui/Button.tsx";
import { useText } from "../../ui/preferences.ts";
import { CallStack } from "./CallStack.tsx";
import { Globals } from "./data/Variables.tsx";
import { StrideButton } from "./StepButtons.tsx";
import { traceText } from "./text.ts";
import type { TraceView } from "./view.ts";

/** The call stack, and on request a programmer's ways of stepping through it. */
export function StackCard({
  view,
  children,
}: {
  readonly view: TraceView;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const text = useText(traceText);
  const [more, setMore] = useState(false);

  return (
    <section class="card stack-card">
      <h2 class="caption">{text.stackTitle}</h2>
      {!view.trace.detail && (
        <Button
          class="more-steps"
          icon={Ellipsis}
          label={text.moreSteps}
          pressed={more}
          onPress={() => setMore(!more)}
        />
      )}
      <CallStack view={view} />
      {view.scene && <Globals scene={view.scene} goTo={view.goTo} />}
      {more &&
        [true, false].map((forwards) => (
          <div key={forwards} class="row strides">
            <span class="caption">{forwards ? text.next : text.back}</span>
            {STRIDES.map((kind) => (
              <StrideButton
                key={kind}
                view={view}
                kind={kind}
                forwards={forwards}
                label={(forwards ? text.step : text.stepBack)(text.strides[kind])}
              >
                {text.strides[kind]}
              </StrideButton>
            ))}
          </div>
        ))}
      {children}
    </section>
  );
}
