import { CircleAlert, CircleCheck, Info } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { LIMITS } from "../../../runner/run.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/preferences.ts";
import type { Done } from "../useAttempt.ts";
import { resultText } from "./text.ts";

const ICONS = { good: CircleCheck, bad: CircleAlert, open: Info };

interface Props {
  readonly done: Done;
  readonly title: string;
  /** `open` is neither a pass nor a fault. */
  readonly tone: keyof typeof ICONS;
  readonly children: ComponentChildren;
}

/** The frame of every task's verdict. It also says what the trace leaves out. */
export function VerdictCard({ done: { outcome, old }, title, tone, children }: Props): JSX.Element {
  const text = useText(resultText);
  const { verdict, trace, output, cut, undrawn = [] } = outcome;

  return (
    <section
      class={classes("card verdict", tone, old && "old")}
      data-verdict={verdict}
      data-calls={output === undefined ? undefined : (trace?.facts.calls ?? 0)}
      data-old={old || undefined}
      role="alert"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
      tabIndex={0}
    >
      {old && <p class="old-note">{text.old}</p>}
      <h3 class="row">
        <Icon of={ICONS[tone]} />
        {title}
      </h3>
      {children}
      {cut && <p class="small">{text.cut[cut.by](LIMITS[cut.by])}</p>}
      {undrawn.length > 0 && <p class="small">{text.undrawn(undrawn)}</p>}
    </section>
  );
}
