import type { Lang } from "../../../i18n/lang.ts";
import { ruleSetText } from "../../../i18n/rule-sets.ts";
import type { SetTask } from "../../../marking/exercises/tasks.ts";
import { lastPeg, type Rules } from "../../../puzzle/rule-sets.ts";
import { exerciseText } from "./exercise-text.ts";
import { taskText } from "./text.ts";

/** A task's statement, hints and idea. Hanoi takes them from its rules, where those have their own. */
export function wordingOf(
  task: SetTask,
  rules: Rules | undefined,
  lang: Lang,
): (typeof exerciseText.en)[SetTask] {
  const own = rules && ruleSetText[lang][rules.id];
  return own?.task
    ? { ...own.task, statement: taskText[lang].underRules(lastPeg(rules), own.summary) }
    : exerciseText[lang][task];
}
