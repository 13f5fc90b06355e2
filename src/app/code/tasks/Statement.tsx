import "./tasks.css";
import { Lightbulb } from "lucide";
import type { JSX } from "preact";
import type { TaskText } from "../../../tasks/task.ts";
import { Button } from "../../../ui/Button.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { learner } from "../../storage.ts";
import { forThisVisit } from "../../visit.ts";
import { statementText } from "./text.ts";

/** How many hints of each task are open. */
const shown = forThisVisit<Readonly<Record<string, number>>>("hints", {});

/** What is asked, and its hints one at a time. */
export function Statement({ id, words }: { readonly id: string; readonly words: TaskText }): JSX.Element {
  const { lang } = usePreferences();
  const text = statementText[lang];
  const name = `${learner.value?.id} ${id}`;
  const count = shown.value[name] ?? 0;
  function setCount(next: number): void {
    shown.value = { ...shown.peek(), [name]: next };
  }
  const { statement, hints } = words;
  if (!hints) return <p class="small">{statement}</p>;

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
