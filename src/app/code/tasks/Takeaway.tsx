import type { JSX } from "preact";
import type { Cost } from "../../../marking/outcome.ts";
import type { KnownLanguage } from "../../../runner/languages.ts";
import { taskAfter } from "../../../tasks/list.ts";
import type { Task } from "../../../tasks/task.ts";
import { useText } from "../../../ui/preferences.ts";
import { hrefTo } from "../../links/address.ts";
import { GrowthChart } from "./GrowthChart.tsx";
import { statementText } from "./text.ts";

interface Props {
  readonly task: Task;
  readonly language: KnownLanguage;
  readonly costs?: readonly Cost[];
}

/** After a pass: what was new, how the work grows, and the way on. */
export function Takeaway({ task, language, costs = [] }: Props): JSX.Element | null {
  const { next } = useText(statementText);
  const { idea } = useText(task.text);
  const after = taskAfter(task);
  if (!after) return null;
  return (
    <div class="takeaway">
      <p>{idea}</p>
      {costs.length > 1 && <GrowthChart costs={costs} />}
      <a class="button" href={hrefTo("code", { ...after.link, mode: language.id })}>
        {next}
      </a>
    </div>
  );
}
