import type { JSX } from "preact";
import { ruleSetText } from "../../../i18n/rule-sets.ts";
import { type CodeTask, TASKS } from "../../../marking/exercises/tasks.ts";
import { nameUnder, RULE_SETS, type Rules, statedId } from "../../../puzzle/rule-sets.ts";
import { useText } from "../../../ui/preferences.ts";
import { useSaved } from "../../storage.ts";
import { exerciseSlot } from "../saves.ts";
import { taskText } from "./text.ts";

interface Choice {
  readonly task: CodeTask;
  readonly rules?: Rules;
}

const SET: readonly Choice[] = TASKS.map((task) => ({ task }));
const OTHER_RULES = RULE_SETS.filter(statedId).map((rules): Choice => ({ task: "hanoi", rules }));
const FREE: Choice = { task: "free" };

const nameOf = ({ task, rules }: Choice): string => nameUnder(task, rules);

function Option({ choice, title }: { readonly choice: Choice; readonly title: string }): JSX.Element {
  const { passed } = useSaved(exerciseSlot(choice.task, choice.rules));
  return <option value={nameOf(choice)}>{passed ? `${title} ✓` : title}</option>;
}

interface Props extends Choice {
  readonly onChoose: (task: CodeTask, rules?: Rules) => void;
}

export function TaskPicker({ onChoose, ...chosen }: Props): JSX.Element {
  const { task: label, titles, otherRules } = useText(taskText);
  const names = useText(ruleSetText);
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
      {SET.map((one, index) => (
        <Option key={one.task} choice={one} title={`${index + 1}/${SET.length} ${titles[one.task]}`} />
      ))}
      <option value={FREE.task}>{titles.free}</option>
      <optgroup label={otherRules}>
        {OTHER_RULES.map((one) => (
          <Option key={nameOf(one)} choice={one} title={names[(one.rules as Rules).id].name} />
        ))}
      </optgroup>
    </select>
  );
}
