import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { KnownLanguage } from "../../../runner/languages.ts";
import type { Task } from "../../../tasks/task.ts";
import { classes } from "../../../ui/classes.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { Prose } from "../../tasks/Prose.tsx";
import { Samples } from "../../tasks/Samples.tsx";
import { statementText } from "./text.ts";

interface Props {
  readonly task: Task;
  readonly language: KnownLanguage;
  readonly hasRun: boolean;
}

/** A teacher's statement, with the terms that marking holds it to, and examples. It can be long, so it folds. */
export function SetStatement({ task, language, hasRun }: Props): JSX.Element {
  const { lang } = usePreferences();
  return useMemo(() => {
    const { title, statement } = task.text[lang];
    const samples = task.samples?.(language);
    return (
      <details class={classes("card set-statement small", hasRun && "low")} open>
        <summary>{title}</summary>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, also by keyboard */}
        <div tabIndex={0}>
          <div>
            {statement && <Prose text={statement} />}
            <div class="muted">
              <Prose text={task.terms?.(language, lang).join(lang === "zh" ? "" : " ") ?? ""} />
            </div>
          </div>
          {samples && (
            <Samples
              label={statementText[lang].examples}
              samples={samples}
              isProgram={task.spec?.answer === "program"}
            />
          )}
        </div>
      </details>
    );
  }, [task, language, lang, hasRun]);
}
