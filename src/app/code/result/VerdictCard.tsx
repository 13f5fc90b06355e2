import { CircleAlert, CircleCheck, Info } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { LIMITS } from "../../../runner/run.ts";
import { toneOf } from "../../../tasks/marked.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import type { Done } from "../useMarking.ts";
import { RemarkList } from "./RemarkList.tsx";
import { resultText } from "./text.ts";

const ICONS = { good: CircleCheck, bad: CircleAlert, open: Info };

interface Props {
  readonly done: Done;
  /** What follows a pass. */
  readonly children?: ComponentChildren;
}

/** Every task's verdict. It also says what the trace leaves out. */
export function VerdictCard({ done, children }: Props): JSX.Element {
  const { lang } = usePreferences();
  const text = resultText[lang];
  const { outcome, old } = done;
  const { verdict, trace, output, cut, failure, undrawn = [] } = outcome;
  const { title, remarks, closing = [] } = outcome.card(lang);
  const tone = toneOf(verdict);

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
      <RemarkList remarks={remarks} done={done} />
      {children}
      <RemarkList remarks={closing} done={done} />
      {cut && !(failure?.kind === "limit" && failure.limit === cut.by) && (
        <p class="small">{text.cut[cut.by](LIMITS[cut.by])}</p>
      )}
      {undrawn.length > 0 && <p class="small">{text.undrawn(undrawn)}</p>}
    </section>
  );
}
