import type { ComponentChildren, JSX } from "preact";
import { verdictText } from "../../../i18n/report.ts";
import type { Graded } from "../../../marking/exercises/mark-exercise.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { Faults } from "../result/Faults.tsx";
import { VerdictCard } from "../result/VerdictCard.tsx";
import type { Done } from "../useAttempt.ts";
import { taskText } from "./text.ts";

interface Props {
  readonly done: Done<Graded>;
  readonly children?: ComponentChildren;
}

export function ExerciseVerdict({ done, children }: Props): JSX.Element {
  const { lang } = usePreferences();
  const text = taskText[lang];
  const { verdict, tests, failing, failure } = done.outcome;
  const title = { passed: text.passed(tests), failed: text.failed, error: verdictText[lang].names.error }[
    verdict
  ];

  return (
    <VerdictCard done={done} title={title} tone={verdict === "passed" ? "good" : "bad"}>
      {failing && (
        <p class="failing">
          {text.smallest} <code>{failing.call}</code>{" "}
          {failing.got !== failing.expected && (
            <span>
              {text.expected} <code>{failing.expected}</code>
              {text.but} {text.got} {failing.got === undefined ? text.noAnswer : <code>{failing.got}</code>}
            </span>
          )}
        </p>
      )}
      {children}
      {verdict === "passed" && failure && <p>{text.ownLines}</p>}
      <Faults done={done} />
    </VerdictCard>
  );
}
