import "./tasks.css";
import { Lightbulb } from "lucide";
import type { JSX } from "preact";
import type { CodeTask } from "../../../marking/exercises/tasks.ts";
import { nameUnder, type Rules } from "../../../puzzle/rule-sets.ts";
import { Button } from "../../../ui/Button.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { learner } from "../../storage.ts";
import { forThisVisit } from "../../visit.ts";
import { taskText } from "./text.ts";
import { wordingOf } from "./wording.ts";

/** How many hints of each task are open. */
const shown = forThisVisit<Readonly<Record<string, number>>>("hints", {});

/** What is asked, and its hints one at a time. */
export function Statement({
  task,
  rules,
}: {
  readonly task: CodeTask;
  readonly rules: Rules | undefined;
}): JSX.Element {
  const { lang } = usePreferences();
  const text = taskText[lang];
  const name = `${learner.value?.id} ${nameUnder(task, rules)}`;
  const count = shown.value[name] ?? 0;
  function setCount(next: number): void {
    shown.value = { ...shown.peek(), [name]: next };
  }
  if (task === "free") return <p class="small">{text.free}</p>;
  const { statement, hints } = wordingOf(task, rules, lang);

  return (
    <div class="statement small">
      <p>{statement}</p>
      <Button icon={Lightbulb} onPress={() => setCount((count + 1) % (hints.length + 1))}>
        {count === 0 ? text.hint.first : count < hints.length ? text.hint.next : text.hint.hide}
      </Button>
      <ol class="hints" aria-live="polite">
        {hints.slice(0, count).map((hint) => (
          <li key={hint}>{hint}</li>
        ))}
      </ol>
    </div>
  );
}
