import type { JSX } from "preact";
import { COURSE, DRAWINGS } from "../../tasks/list.ts";
import type { Task } from "../../tasks/task.ts";
import { usePreferences } from "../../ui/preferences.ts";
import { pickerText } from "./text.ts";

interface Props {
  readonly task: Task;
  readonly offered: readonly Task[];
  readonly onChoose: (task: Task) => void;
  /** For a learner, who sees their ticks. */
  readonly isPassed?: (task: Task) => boolean;
}

export function TaskPicker({ task, offered, onChoose, isPassed }: Props): JSX.Element {
  const { lang } = usePreferences();
  const text = pickerText[lang];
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
      value={task.id}
      onChange={({ currentTarget: { value } }) => onChoose(offered.find(({ id }) => id === value) ?? task)}
    >
      {offered.filter((one) => !one.link.rules && !DRAWINGS.includes(one)).map(option)}
      <optgroup label={text.drawings}>{DRAWINGS.map(option)}</optgroup>
      <optgroup label={text.otherRules}>{offered.filter(({ link }) => link.rules).map(option)}</optgroup>
    </select>
  );
}
