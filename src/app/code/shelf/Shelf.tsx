import "./shelf.css";
import { Check, FolderOpen, Pencil, Play } from "lucide";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { usualLanguage } from "../../../runner/languages.ts";
import { EXAMPLE_LANGUAGES, EXAMPLES } from "../../../tasks/examples.ts";
import { free } from "../../../tasks/free.ts";
import { COURSE, DRAWINGS } from "../../../tasks/list.ts";
import { languagesOf, type Task } from "../../../tasks/task.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { hrefTo, remember } from "../../links/address.ts";
import { CUSTOM, localLink } from "../../tasks/local-link.ts";
import { savedTasks, taskOf } from "../../tasks/saved.ts";
import { pickerText } from "../../tasks/text.ts";
import { isPassed } from "../passed.ts";
import { lastLanguage } from "../place.ts";
import { ExamplePicture } from "./pictures.tsx";
import { shelfText } from "./text.ts";

const modeAmong = (ids: readonly string[]): string | undefined =>
  [lastLanguage.value, usualLanguage().id].find((id) => id && ids.includes(id));

const hrefToTask = (task: Task): string =>
  hrefTo("code", { ...localLink(task), mode: modeAmong(languagesOf(task).map(({ id }) => id)) });

function TaskList({
  title,
  tasks,
}: {
  readonly title: string;
  readonly tasks: readonly Task[];
}): JSX.Element {
  const { lang } = usePreferences();
  const text = shelfText[lang];
  const isCourse = tasks === COURSE;
  const next = isCourse ? tasks.find((task) => !isPassed(task)) : undefined;
  return (
    <>
      <h2>{title}</h2>
      <ol class="task-list">
        {tasks.map((task, at) => (
          <li key={task.id}>
            <a class={classes("button", task === next && "primary")} href={hrefToTask(task)}>
              {isCourse && <b>{at + 1}</b>}
              <span>{task.text[lang].title}</span>
              {isPassed(task) && (
                <i role="img" aria-label={text.passed}>
                  <Icon of={Check} />
                </i>
              )}
            </a>
          </li>
        ))}
      </ol>
    </>
  );
}

/** Where Code opens: programs that run at a tap, and the tasks in the order that they are taught. */
export function Shelf(): JSX.Element {
  const { lang } = usePreferences();
  const [text, picker] = [shelfText[lang], pickerText[lang]];
  const teachers = savedTasks().map(taskOf);
  useEffect(() => remember("code", {}), []);
  return (
    <div class="shelf">
      <section>
        <h2>{text.examples}</h2>
        <ul class="examples">
          {EXAMPLES.map(({ id, text: words }) => (
            <li key={id}>
              <a class="card" href={hrefTo("code", { example: id, mode: modeAmong(EXAMPLE_LANGUAGES) })}>
                <ExamplePicture id={id} />
                <b>
                  <Icon of={Play} />
                  {words[lang].title}
                </b>
                <span class="small muted">{words[lang].idea}</span>
              </a>
            </li>
          ))}
        </ul>
        <a class="button" href={hrefToTask(free)}>
          <Icon of={Pencil} />
          {text.own}
        </a>
      </section>
      <section>
        {teachers.length > 0 && <TaskList title={picker.teachers} tasks={teachers} />}
        <TaskList title={text.tasks} tasks={COURSE} />
        <TaskList title={picker.drawings} tasks={DRAWINGS} />
        <a class="button" href={hrefTo("code", { task: CUSTOM, mode: lastLanguage.value })}>
          <Icon of={FolderOpen} />
          {picker.fromFile}
        </a>
      </section>
    </div>
  );
}
