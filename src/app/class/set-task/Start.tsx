import type { JSX } from "preact";
import { SET_TASKS } from "../../../tasks/list.ts";
import type { Task } from "../../../tasks/task.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { savedTasks, taskOf } from "../../tasks/saved.ts";
import { setTaskText } from "./text.ts";

/** Chooses what the form starts from. No task stands for a blank form. */
export function Start({ onChoose }: { readonly onChoose: (task?: Task) => void }): JSX.Element {
  const { lang } = usePreferences();
  const text = setTaskText[lang].start;
  const own = savedTasks().map(taskOf);
  const option = ({ id, text: words }: Task): JSX.Element => (
    <option key={id} value={id}>
      {words[lang].title}
    </option>
  );
  return (
    <select
      class="field"
      aria-label={text.label}
      value=""
      onChange={({ currentTarget }) => {
        const chosen = [...own, ...SET_TASKS].find(({ id }) => id === currentTarget.value);
        currentTarget.value = "";
        onChoose(chosen);
      }}
    >
      <option value="" hidden>
        {text.label}
      </option>
      <option value="blank">{text.blank}</option>
      {own.length > 0 && <optgroup label={text.saved}>{own.map(option)}</optgroup>}
      <optgroup label={text.builtIn}>{SET_TASKS.map(option)}</optgroup>
    </select>
  );
}
