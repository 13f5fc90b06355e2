import "./steps.css";
import { MessageCircleQuestionMark } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { isTaken } from "../../board/keys.ts";
import { strideFrom } from "../../trace/detail.ts";
import { callName } from "../../trace/names.ts";
import { runningCall, type Stride } from "../../trace/trace.ts";
import { Button } from "../../ui/Button.tsx";
import { Announcement } from "../../ui/Message.tsx";
import { usePreferences, useText } from "../../ui/preferences.ts";
import { useListener } from "../../ui/useListener.ts";
import { doing } from "./doing.ts";
import { traceText } from "./text.ts";
import type { Quiz } from "./useQuiz.ts";
import type { TraceView } from "./view.ts";

/** While steps race by, any button just stops at the one shown. */
const targetOf = (
  { trace, position, byLine, racing }: TraceView,
  kind: Stride,
  forwards: boolean,
): bigint | undefined => (racing ? position : strideFrom(trace, position, kind, forwards, byLine));

interface StrideProps {
  readonly view: TraceView;
  readonly kind: Stride;
  readonly forwards: boolean;
  readonly label?: string;
  readonly children: ComponentChildren;
}

export function StrideButton({ view, kind, forwards, ...button }: StrideProps): JSX.Element {
  const target = targetOf(view, kind, forwards);
  return (
    <Button {...button} eager disabled={target === undefined} onPress={() => view.goTo(target as bigint)} />
  );
}

/** The arrow keys step. It gives the stride that skips the running call. */
export function useStepKeys(view: TraceView): Stride {
  const skip = runningCall(view.now) ? "out" : "over";
  useListener(window, "keydown", (event: KeyboardEvent) => {
    if (isTaken(event) || !/^Arrow(?:Left|Right)$/.test(event.key)) return;
    event.preventDefault();
    const target = targetOf(view, event.shiftKey ? skip : "into", event.key === "ArrowRight");
    if (target !== undefined) view.goTo(target);
  });
  return skip;
}

export function StepAnnouncement({ view }: { readonly view: TraceView }): JSX.Element {
  const { lang } = usePreferences();
  const call = runningCall(view.now);
  const isSaid = call && !view.playing && view.now.event !== "effect";
  return (
    <Announcement text={isSaid ? `${callName(call)} ${doing(view, view.now.stack.length - 1, lang)}` : ""} />
  );
}

/** Back, Next and Skip this call, with their keys. `children` stand between the first two. */
export function StepButtons({
  view,
  children,
}: {
  readonly view: TraceView;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const text = useText(traceText);
  const skip = useStepKeys(view);
  return (
    <div class="row step-buttons" title={text.keys}>
      <StrideButton view={view} kind="into" forwards={false}>
        {text.back}
      </StrideButton>
      {children}
      <StrideButton view={view} kind="into" forwards>
        {text.next}
      </StrideButton>
      <StrideButton view={view} kind={skip} forwards>
        {text.skip}
      </StrideButton>
      <StepAnnouncement view={view} />
    </div>
  );
}

export function AskButton({ quiz }: { readonly quiz: Quiz }): JSX.Element {
  const { name } = useText(traceText).quiz;
  return (
    <Button class="ask" icon={MessageCircleQuestionMark} label={name} pressed={quiz.on} onPress={quiz.toggle}>
      <span>{name}</span>
    </Button>
  );
}
