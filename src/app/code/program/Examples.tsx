import type { JSX } from "preact";
import type { KnownLanguage } from "../../../runner/languages.ts";
import type { Task } from "../../../tasks/task.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { go } from "../../links/address.ts";
import { pack } from "../../links/program-link.ts";
import { programText } from "./text.ts";

/** An example opens as a link's program does: it can be changed, and never replaces the draft. */
export function Examples({
  task,
  language,
}: {
  readonly task: Task;
  readonly language: KnownLanguage;
}): JSX.Element | null {
  const { lang } = usePreferences();
  const { examples: name } = programText[lang];
  const { link } = task;
  const examples = task.examples?.filter(({ programs }) => programs[language.id]);
  if (!examples?.length) return null;
  return (
    <select
      class="field examples"
      aria-label={name}
      value=""
      onChange={({ currentTarget }) => {
        const program = pack(examples[Number(currentTarget.value)]?.programs[language.id] ?? "");
        currentTarget.value = "";
        go("code", { task: link.task, mode: language.id, program });
      }}
    >
      <option value="" hidden>
        {name}
      </option>
      {examples.map(({ title }, at) => (
        <option key={at} value={at}>
          {title[lang]}
        </option>
      ))}
    </select>
  );
}
