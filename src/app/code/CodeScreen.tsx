import "./code.css";
import { ArrowLeft } from "lucide";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { USUAL_DISKS } from "../../game/sizes.ts";
import type { Params } from "../../puzzle/params.ts";
import { checkDisks, LISTED_DISKS, typedNumber } from "../../puzzle/puzzle.ts";
import { ok, type Result } from "../../puzzle/result.ts";
import { choiceFrom } from "../../puzzle/view-params.ts";
import { LANGUAGES, languageNamed, usualLanguage } from "../../runner/languages.ts";
import { EXAMPLE_LANGUAGES, EXAMPLES, type Example } from "../../tasks/examples.ts";
import { ALL_TASKS } from "../../tasks/list.ts";
import { languagesOf, type Task } from "../../tasks/task.ts";
import { sizesUnder } from "../../tasks/tower/sizes.ts";
import { Icon } from "../../ui/Icon.tsx";
import { onDemand } from "../../ui/onDemand.tsx";
import { usePreferences } from "../../ui/preferences.ts";
import { useHanded } from "../handed.ts";
import { go, hrefBackTo, hrefTo } from "../links/address.ts";
import { BadLink } from "../links/BadLink.tsx";
import type { Link } from "../links/link.ts";
import { Tabs } from "../links/Tabs.tsx";
import { sizeWithin } from "../rules/size.ts";
import { NOT_HERE, type TaskError, taskAt, waitsForTasks } from "../tasks/linked.ts";
import { CUSTOM, localLink } from "../tasks/local-link.ts";
import { receive } from "../tasks/saved.ts";
import { TaskPicker } from "../tasks/TaskPicker.tsx";
import { BlanksWay } from "./blanks/BlanksWay.tsx";
import { OutputWay } from "./output/OutputWay.tsx";
import { isPassed } from "./passed.ts";
import { keepPlace, lastLanguage, shownParams } from "./place.ts";
import type { Props as ProgramProps } from "./program/ProgramWay.tsx";
import { Shelf } from "./shelf/Shelf.tsx";
import { OpenTask } from "./tasks/OpenTask.tsx";
import { codeText } from "./text.ts";

const languageIdsOf = (task: Task): string[] => languagesOf(task).map(({ id }) => id);

const modesOf = (task: Task): string[] => [
  ...(task.hasTiles ? ["blanks"] : []),
  ...languageIdsOf(task),
  ...(task.markOutput ? ["output"] : []),
];

interface Place {
  readonly task: Task;
  readonly example: Example | undefined;
  readonly modes: readonly string[];
  readonly mode: string;
  readonly size: number;
}

function parsePlace(params: Params): Result<Place, TaskError> {
  const shelved = choiceFrom(
    params,
    "example",
    EXAMPLES.map(({ id }) => id),
  );
  if (!shelved.ok) return shelved;
  const example = EXAMPLES.find(({ id }) => id === shelved.value);
  const named = example ? ok(example.task) : taskAt(params, ALL_TASKS);
  if (!named.ok) return named;
  const task = named.value;
  const modes: readonly string[] = example ? EXAMPLE_LANGUAGES : modesOf(task);
  const allowed = example || params.program === undefined ? modes : languageIdsOf(task);
  const mode = choiceFrom(params, "mode", allowed);
  if (!mode.ok) return mode;
  const sizes = mode.value === "output" ? LISTED_DISKS : (task.sizes ?? sizesUnder());
  const size = checkDisks(typedNumber(params.disks) ?? USUAL_DISKS, sizes);
  if (!size.ok) return size;
  const usual = allowed.includes("blanks") ? "blanks" : usualLanguage().id;
  return ok({ task, example, modes, mode: mode.value ?? usual, size: size.value });
}

/** Goes to another task, with the way in and the size that the learner chose, as far as it has them. */
function choose(task: Task, before: Task, mode: string): void {
  const staysOutput = mode === "output" && task.markOutput;
  const chosen = before.sizes && task.sizes && shownParams().disks;
  go("code", {
    task: task.link.task,
    mode: staysOutput || languageIdsOf(task).includes(mode) ? mode : usualLanguage().id,
    ...localLink(task),
    disks: chosen && task.sizes && !staysOutput ? String(sizeWithin(task.sizes.max, Number(chosen))) : chosen,
  });
}

// The editor is most of this screen's weight, and neither the shelf nor Blanks needs it.
const PROGRAM_WAYS = new Map(
  LANGUAGES.map((language) => [
    language,
    onDemand(async () => {
      const [way, grammar] = await Promise.all([import("./program/ProgramWay.tsx"), language.editor()]);
      return (props: Omit<ProgramProps, "grammar" | "language">) => (
        <way.ProgramWay {...props} language={language} grammar={grammar} />
      );
    }),
  ]),
);

/** The screen starts afresh after an erase, which must not bring the link's task back. */
let received: Link | undefined;

/** A link that asks for nothing opens the shelf. */
export function CodeScreen({ link }: { readonly link: Link }): JSX.Element {
  return Object.keys(link.params).every((name) => name === "lang") ? <Shelf /> : <Desk link={link} />;
}

function Desk({ link }: { readonly link: Link }): JSX.Element {
  const { lang } = usePreferences();
  const text = codeText[lang];
  const { params } = link;
  const place = waitsForTasks(params) ? undefined : parsePlace(params);
  const file = useHanded(params);
  useEffect(() => {
    if (!place?.ok) return;
    const { spec } = place.value.task;
    if (spec && params.spec !== undefined && link !== received) receive(spec, false);
    received = link;
    const { mode } = place.value;
    if (languageNamed(mode)) lastLanguage.value = mode;
    if ((params.program ?? params.file) === undefined) keepPlace();
  }, [link, place?.ok]);
  if (!place || file === "looking")
    return (
      <div class="interlude">
        <p role="status">{place ? text.openingFile : text.openingTask}</p>
      </div>
    );
  if (params.file !== undefined && !file) return <BadLink route="code" error={text.fileGone} />;
  if (!place.ok && place.error === NOT_HERE)
    return (
      <OpenTask
        reason={params.saved === undefined ? undefined : NOT_HERE}
        onOpen={(task) =>
          go("code", {
            ...params,
            mode: languageIdsOf(task).find((id) => id === params.mode),
            ...localLink(task),
          })
        }
      />
    );
  if (!place.ok) return <BadLink route="code" error={place.error} />;

  const { task, example, modes, mode, size } = place.value;
  const language = languageNamed(mode);
  const ProgramWay = language && PROGRAM_WAYS.get(language);
  const names = Object.fromEntries(
    modes.map((one) => [one, languageNamed(one)?.name ?? text.modes[one as keyof typeof text.modes]]),
  );

  return (
    <div class="workbench">
      {file ? (
        <div class="task-bar handed">
          <a class="button" href={hrefBackTo("class", "marking")}>
            <Icon of={ArrowLeft} />
            {text.toClass}
          </a>
          <h2>{file.name}</h2>
        </div>
      ) : (
        <div class="task-bar">
          <div class="row task-name">
            <a class="button icon-only" href={hrefTo("code")} aria-label={text.shelf} title={text.shelf}>
              <Icon of={ArrowLeft} />
            </a>
            <h2 class={example ? undefined : "unseen"}>{example?.text[lang].title ?? text.title}</h2>
            {!example && (
              <TaskPicker
                task={task}
                offered={ALL_TASKS}
                isPassed={isPassed}
                onChoose={(other) => choose(other, task, mode)}
                onFile={() => go("code", { task: CUSTOM, mode: language?.id })}
              />
            )}
          </div>
          <Tabs
            label={text.ways}
            route="code"
            names={names}
            mode={mode}
            params={{
              example: example?.id,
              task: params.task,
              rules: task.link.rules,
              spec: params.spec,
              saved: params.saved,
            }}
          />
        </div>
      )}
      {ProgramWay ? (
        <ProgramWay key={mode} task={task} example={example} size={size} params={params} />
      ) : mode === "output" && task.markOutput ? (
        <OutputWay
          key={file?.id}
          task={task}
          markOutput={task.markOutput}
          stated={params.disks}
          handed={file}
        />
      ) : (
        <BlanksWay size={size} />
      )}
    </div>
  );
}
