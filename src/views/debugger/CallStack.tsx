import "../cards/call-card.css";
import "./stack.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { callName, LONGEST_NAME, shortName } from "../../trace/names.ts";
import { Button } from "../../ui/Button.tsx";
import { usePreferences } from "../../ui/preferences.ts";
import { RunningVariables, WaitingVariables } from "./data/Variables.tsx";
import { doing, mayBeStale, type StackView, variablesOf } from "./doing.ts";
import { traceText } from "./text.ts";
import type { TraceView } from "./view.ts";

/** The newest calls that are drawn. While steps race by, nobody can scroll to more than a few. */
const [USUAL_CALLS, RACING_CALLS] = [64, 10];

/** A call is a smaller card than the one that made it. The steps get smaller too, so any depth fits. */
const indentAt = (depth: number): string => (2.5 * (1 - 0.8 ** depth)).toFixed(2);

export function CallStack({
  view,
}: {
  readonly view: StackView & Partial<Pick<TraceView, "racing" | "goTo">>;
}): JSX.Element {
  const { lang } = usePreferences();
  const text = traceText[lang];
  const { stack, step } = view.now;
  const { scene, goTo } = view;
  const [wholeAt, setWholeAt] = useState<bigint | undefined>(undefined);
  const hidden =
    wholeAt === step ? 0 : Math.max(0, stack.length - (view.racing ? RACING_CALLS : USUAL_CALLS));

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
    <div class="call-stack" tabIndex={0}>
      <ol aria-label={text.stack}>
        {stack.slice(hidden).map((frame, row) => {
          const depth = hidden + row;
          const { call } = frame;
          const variables = scene ? [] : variablesOf(frame, step);
          return (
            <li
              key={view.racing ? row : depth}
              class="call-card"
              style={{ marginLeft: `${indentAt(depth)}rem` }}
              aria-current={depth === stack.length - 1 ? "step" : undefined}
              data-number={scene?.detail.hasData ? depth + 1 : undefined}
            >
              {!scene || !goTo ? (
                <code>{callName(call)}</code>
              ) : call === scene.running ? (
                <RunningVariables scene={scene} goTo={goTo} call={call} />
              ) : (
                <WaitingVariables scene={scene} call={call} />
              )}
              {variables.length > 0 && (
                <samp>
                  {mayBeStale(frame, variables) && <i>{text.atItsCall} </i>}
                  {variables.join("  ")}
                </samp>
              )}
              <span>{doing(view, depth, lang)}</span>
            </li>
          );
        })}
      </ol>
      {hidden > 0 && !view.racing && <Button onPress={() => setWholeAt(step)}>{text.earlier(hidden)}</Button>}
      {stack.length === 0 && <p class="muted">{text.noCall}</p>}
    </div>
  );
}

/** The top of the stack alone, for a phone, where the whole stack is out of view. */
export function RunningCall({
  view,
  source,
}: {
  readonly view: StackView;
  readonly source?: string;
}): JSX.Element {
  const { lang } = usePreferences();
  const { stack } = view.now;
  const top = stack[stack.length - 1];
  return (
    <div class="call-card running-call" aria-current="step" aria-hidden="true">
      <p>
        <code>{top && (callName(top.call).length > LONGEST_NAME ? shortName : callName)(top.call)}</code>{" "}
        {top ? doing(view, stack.length - 1, lang) : traceText[lang].noCall}
      </p>
      {source !== undefined && <samp>{source}</samp>}
    </div>
  );
}
