import "./tasks.css";
import { Lightbulb } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CodeTask } from "../../../marking/exercises/tasks.ts";
import type { Rules } from "../../../puzzle/rule-sets.ts";
import { Button } from "../../../ui/Button.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { taskText } from "./text.ts";
import { wordingOf } from "./wording.ts";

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
  const [count, setCount] = useState(0);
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
