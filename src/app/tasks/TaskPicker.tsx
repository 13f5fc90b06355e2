import type { JSX } from "preact";
import { ruleSetText } from "../../i18n/rule-sets.ts";
import { type CodeTask, TASKS } from "../../marking/exercises/tasks.ts";
import { nameUnder, RULE_SETS, type Rules, statedId } from "../../puzzle/rule-sets.ts";
import { useText } from "../../ui/preferences.ts";
import { taskNames } from "./text.ts";

export interface Choice {
  readonly task: CodeTask;
  readonly rules?: Rules;
}

const SET: readonly Choice[] = TASKS.map((task) => ({ task }));
const OTHER_RULES = RULE_SETS.filter(statedId).map((rules) => ({ task: "hanoi" as const, rules }));
const FREE: Choice = { task: "free" };

const nameOf = ({ task, rules }: Choice): string => nameUnder(task, rules);

interface Props extends Choice {
  readonly onChoose: (task: CodeTask, rules?: Rules) => void;
  /** For a learner, who sees their ticks and may also run any program. */
  readonly isPassed?: (choice: Choice) => boolean;
}

export function TaskPicker({ onChoose, isPassed, ...chosen }: Props): JSX.Element {
  const { task: label, titles, otherRules } = useText(taskNames);
  const names = useText(ruleSetText);
  const option = (choice: Choice, title: string): JSX.Element => (
    <option key={nameOf(choice)} value={nameOf(choice)}>
      {isPassed?.(choice) ? `${title} ✓` : title}
    </option>
  );
  return (
    <select
      class="field task-picker"
      aria-label={label}
      value={nameOf(chosen)}
      onChange={({ currentTarget: { value } }) => {
        const { task, rules } = [...SET, ...OTHER_RULES].find((one) => nameOf(one) === value) ?? FREE;
        onChoose(task, rules);
      }}
    >
      {SET.map((one, index) => option(one, `${index + 1}/${SET.length} ${titles[one.task]}`))}
      {isPassed && option(FREE, titles.free)}
      <optgroup label={otherRules}>
        {OTHER_RULES.map((one) => option(one, names[one.rules.id].name))}
      </optgroup>
    </select>
  );
}
