// A teacher's own task in Marking.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Lang } from "../../../i18n/lang.ts";
import type { Refusal } from "../../../tasks/custom/refusal.ts";
import { useText } from "../../../ui/preferences.ts";
import { hrefTo } from "../../links/address.ts";
import { localLink, referenceTo } from "../../tasks/local-link.ts";
import { receive, savedTask, savedTasks, taskOf } from "../../tasks/saved.ts";
import { plainTask, readGivenTask } from "../set-task/task-intake.ts";
import type { Given } from "./intake.ts";
import type { Register } from "./register.ts";
import { markingText } from "./text.ts";

/** Makes a task's file, or a judge's tests, the task of the table. It tells why, if they are none. */
export async function assignGiven(
  register: Register,
  files: readonly Given[],
  lang: Lang,
): Promise<Refusal | undefined> {
  const assigned = readGivenTask(files).then(async (read) => {
    if (!read.ok) return read.error;
    const given = read.value;
    const spec =
      "spec" in given ? given.spec : plainTask(given.tests, given.title || markingText[lang].untitled);
    register.assign({ task: taskOf(await receive(spec)) });
    return undefined;
  });
  register.waitFor(assigned);
  return assigned;
}

/** Says what the task asks, leads to its form, and has the table follow what is changed there. */
export function TaskTerms({ register }: { readonly register: Register }): JSX.Element | null {
  const text = useText(markingText).terms;
  const { task } = register.assignment.value;
  const { spec } = task;
  const saved = spec && savedTasks().length > 0 ? savedTask(referenceTo(spec)) : undefined;
  useLayoutEffect(() => {
    if (saved) register.assign({ task: taskOf(saved) });
    else if (spec) register.loseTask();
  }, [saved]);
  if (!spec) return null;
  return (
    <>
      <a class="button" href={hrefTo("class", { mode: "task", ...localLink(task) })}>
        {text.edit}
      </a>
      <p class="small muted task-terms">
        {[
          text.tests(spec.tests.length),
          spec.needsRecursion ? text.required : text.reported,
          spec.answer !== "drawing" && (spec.order === "fixed" ? text.ordered : text.anyOrder),
        ]
          .filter(Boolean)
          .join(" · ")}
      </p>
    </>
  );
}
