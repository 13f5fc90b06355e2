import type { JSX } from "preact";
import { type CodeTask, type SetTask, TASKS } from "../../../marking/exercises/tasks.ts";
import { useText } from "../../../ui/preferences.ts";
import { useSaved } from "../../storage.ts";
import { exerciseSlot } from "../saves.ts";
import { taskText } from "./text.ts";

function TaskOption({ task }: { readonly task: SetTask }): JSX.Element {
  const { titles } = useText(taskText);
  const { passed } = useSaved(exerciseSlot(task));
  return (
    <option
      value={task}
    >{`${TASKS.indexOf(task) + 1}/${TASKS.length} ${titles[task]}${passed ? " ✓" : ""}`}</option>
  );
}

interface Props {
  readonly task: CodeTask;
  readonly onChoose: (task: CodeTask) => void;
}

export function TaskPicker({ task, onChoose }: Props): JSX.Element {
  const text = useText(taskText);
  return (
    <select
      class="field task-picker"
      aria-label={text.task}
      value={task}
      onChange={({ currentTarget }) => onChoose(currentTarget.value as CodeTask)}
    >
      {TASKS.map((one) => (
        <TaskOption key={one} task={one} />
      ))}
      <option value="free">{text.titles.free}</option>
    </select>
  );
}
