import "./presenter.css";
import { Check, ChevronLeft, ChevronRight, ChevronsRight, X } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/preferences.ts";
import { go } from "../../links/address.ts";
import { FullScreenButton } from "../../shell/FullScreenButton.tsx";
import { presenterText } from "./text.ts";
import { type Clicks, useClicker } from "./useClicker.ts";

interface Props {
  readonly id: string;
  readonly heading: string;
  /** Where this is, for the teacher. */
  readonly place?: ComponentChildren;
  readonly clicks: Clicks;
  /** Absent at the last step. */
  readonly onSkip: (() => void) | undefined;
  readonly onFinish?: () => void;
  readonly children: ComponentChildren;
}

const leave = (): void => go("class");

/** The whole window: a heading, what the class looks at, and the teacher's buttons. */
export function Slide({ id, heading, place, clicks, onSkip, onFinish, children }: Props): JSX.Element {
  const text = useText(presenterText);
  const [on, back] = [clicks(1), clicks(-1)];
  useClicker(clicks);
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-presenting", true);
    return () => document.documentElement.removeAttribute("data-presenting");
  }, []);

  function finish(): void {
    leave();
    onFinish?.();
  }

  return (
    <section class="presenter" data-step={id} aria-label={heading}>
      <h1 aria-live="polite">{heading}</h1>
      {children}
      <div class="row wrap clicker">
        <Button icon={X} label={text.leave} onPress={leave} />
        <FullScreenButton />
        <p class="muted">{place}</p>
        <Button icon={ChevronsRight} label={text.skip} disabled={!onSkip} onPress={() => onSkip?.()} />
        <Button icon={ChevronLeft} label={text.back} disabled={!back} onPress={() => back?.()} />
        <Button
          primary
          icon={on ? ChevronRight : Check}
          label={on ? text.next : text.finish}
          onPress={on ?? finish}
        >
          {!on && text.finish}
        </Button>
      </div>
    </section>
  );
}
