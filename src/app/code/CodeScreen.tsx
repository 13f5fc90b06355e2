import "./code.css";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { CODE_TASKS } from "../../marking/exercises/tasks.ts";
import { choiceFrom } from "../../puzzle/params.ts";
import { checkDisks, typedNumber } from "../../puzzle/puzzle.ts";
import { whyNoPython } from "../../runner/python/availability.ts";
import { onDemand } from "../../ui/onDemand.tsx";
import { useText } from "../../ui/preferences.ts";
import { go } from "../links/address.ts";
import { BadLink } from "../links/BadLink.tsx";
import type { Link } from "../links/link.ts";
import { Tabs } from "../links/Tabs.tsx";
import { BlanksWay } from "./blanks/BlanksWay.tsx";
import { OutputWay } from "./output/OutputWay.tsx";
import { keepPlace } from "./place.ts";
import { TaskPicker } from "./tasks/TaskPicker.tsx";
import { codeText } from "./text.ts";
import { CODE_DISKS } from "./Workbench.tsx";

const MODES = ["blanks", "python", "javascript", "output"] as const;
const LANGUAGES = ["python", "javascript"] as const;

// The editor is most of this screen's weight, and a child who fills in blanks never needs it.
const ProgramWay = onDemand(async () => (await import("./program/ProgramWay.tsx")).ProgramWay);

export function CodeScreen({ link }: { readonly link: Link }): JSX.Element {
  const text = useText(codeText);
  const { params } = link;
  const named = choiceFrom(params, "task", CODE_TASKS);
  const task = (named.ok && named.value) || "hanoi";
  const modes = task === "hanoi" ? MODES : LANGUAGES;
  const chosen = choiceFrom(params, "mode", params.program === undefined ? modes : LANGUAGES);
  const size = checkDisks(typedNumber(params.disks) ?? CODE_DISKS.usual, CODE_DISKS);
  useEffect(() => {
    if (named.ok && chosen.ok && size.ok && params.program === undefined) keepPlace();
  }, [link]);
  if (!named.ok) return <BadLink route="code" error={named.error} />;
  if (!chosen.ok) return <BadLink route="code" error={chosen.error} />;
  if (!size.ok) return <BadLink route="code" error={size.error} />;

  const language = LANGUAGES.find((one) => one === chosen.value) ?? (whyNoPython() ? "javascript" : "python");
  const mode = chosen.value ?? (task === "hanoi" && params.program === undefined ? "blanks" : language);
  const names = Object.fromEntries(modes.map((one) => [one, text.modes[one]]));

  return (
    <div class="workbench">
      <div class="task-bar">
        <h2 class="unseen">{text.title}</h2>
        <TaskPicker task={task} onChoose={(other) => go("code", { task: other, mode: language })} />
        <Tabs label={text.ways} route="code" names={names} mode={mode} params={{ task: params.task }} />
      </div>
      {mode === "blanks" ? (
        <BlanksWay size={size.value} />
      ) : mode === "output" ? (
        <OutputWay stated={params.disks} />
      ) : (
        <ProgramWay key={mode} language={mode} task={task} size={size.value} params={params} />
      )}
    </div>
  );
}
