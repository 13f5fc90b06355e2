import type { JSX } from "preact";
import type { Cost } from "../../../marking/attempt.ts";
import { CODE_TASKS, type CodeTask, type SetTask } from "../../../marking/exercises/tasks.ts";
import type { Rules } from "../../../puzzle/rule-sets.ts";
import type { Language } from "../../../runner/run.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { hrefTo } from "../../links/address.ts";
import { GrowthChart } from "./GrowthChart.tsx";
import { taskText } from "./text.ts";
import { wordingOf } from "./wording.ts";

interface Props {
  readonly task: SetTask;
  readonly rules: Rules | undefined;
  readonly language: Language;
  readonly costs?: readonly Cost[];
}

/** After a pass: what was new, how the work grows, and the way on. */
export function Takeaway({ task, rules, language, costs = [] }: Props): JSX.Element {
  const { lang } = usePreferences();
  const text = taskText[lang];
  const next = CODE_TASKS[CODE_TASKS.indexOf(task) + 1] as CodeTask;
  return (
    <div class="takeaway">
      <p>{wordingOf(task, rules, lang).idea}</p>
      {costs.length > 1 && <GrowthChart costs={costs} />}
      <a class="button" href={hrefTo("code", { task: next, mode: language })}>
        {text.next}
      </a>
    </div>
  );
}
