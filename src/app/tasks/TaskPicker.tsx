import type { JSX } from "preact";
import { COURSE, DRAWINGS } from "../../tasks/list.ts";
import type { Task } from "../../tasks/task.ts";
import { usePreferences } from "../../ui/preferences.ts";
import { savedTasks, taskOf } from "./saved.ts";
import { pickerText } from "./text.ts";

interface Props {
  readonly task: Task;
  /** The built-in tasks. Those of teachers are offered beside them. */
  readonly offered: readonly Task[];
  readonly onChoose: (task: Task) => void;
  /** No task is shown as chosen, so that any can be. */
  readonly isGone?: boolean;
  /** Offers to open a task's file. */
  readonly onFile?: () => void;
  /** For a learner, who sees their ticks. */
  readonly isPassed?: (task: Task) => boolean;
}

export function TaskPicker({ task, offered, onChoose, onFile, isGone, isPassed }: Props): JSX.Element {
  const { lang } = usePreferences();
  const text = pickerText[lang];
  const saved = savedTasks().map(taskOf);
  const isListed = saved.some(({ id }) => id === task.id) || !task.spec;
  const own = isListed ? saved.map((one) => (one.id === task.id ? task : one)) : [task, ...saved];
  function choose(id: string): void {
    const chosen = [...offered, ...own].find((one) => one.id === id);
    if (chosen) onChoose(chosen);
    else onFile?.();
  }
  function option(one: Task): JSX.Element {
    const number = COURSE.includes(one) ? `${COURSE.indexOf(one) + 1}/${COURSE.length} ` : "";
    return (
      <option key={one.id} value={one.id}>
        {`${number}${one.text[lang].title}${isPassed?.(one) ? " ✓" : ""}`}
      </option>
    );
  }
  return (
    <select
      class="field task-picker"
      aria-label={text.task}
      value={isGone ? "gone" : task.id}
      onChange={({ currentTarget: { value } }) => choose(value)}
    >
      {offered.filter((one) => !one.link.rules && !DRAWINGS.includes(one)).map(option)}
      <optgroup label={text.drawings}>{DRAWINGS.map(option)}</optgroup>
      <optgroup label={text.otherRules}>{offered.filter(({ link }) => link.rules).map(option)}</optgroup>
      {(own.length > 0 || onFile) && (
        <optgroup label={text.teachers}>
          {own.map(option)}
          {onFile && <option value="">{text.fromFile}</option>}
        </optgroup>
      )}
    </select>
  );
}
