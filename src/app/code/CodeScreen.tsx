import "./code.css";
import { ArrowLeft } from "lucide";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { USUAL_DISKS } from "../../game/sizes.ts";
import { CODE_TASKS } from "../../marking/exercises/tasks.ts";
import { choiceFrom } from "../../puzzle/params.ts";
import { checkDisks, LISTED_DISKS, parseRules, typedNumber } from "../../puzzle/puzzle.ts";
import { type Rules, statedId } from "../../puzzle/rule-sets.ts";
import { whyNoPython } from "../../runner/python/availability.ts";
import { Icon } from "../../ui/Icon.tsx";
import { onDemand } from "../../ui/onDemand.tsx";
import { useText } from "../../ui/preferences.ts";
import { useHanded } from "../handed.ts";
import { go, hrefBackTo } from "../links/address.ts";
import { BadLink } from "../links/BadLink.tsx";
import type { Link } from "../links/link.ts";
import { Tabs } from "../links/Tabs.tsx";
import { sizeWithin } from "../rules/size.ts";
import { watch } from "../storage.ts";
import { TaskPicker } from "../tasks/TaskPicker.tsx";
import { BlanksWay } from "./blanks/BlanksWay.tsx";
import { OutputWay } from "./output/OutputWay.tsx";
import { keepPlace, shownParams } from "./place.ts";
import { exerciseSlot } from "./saves.ts";
import { codeDisks } from "./sizes.ts";
import { codeText } from "./text.ts";

const LANGUAGES = ["python", "javascript"] as const;
type Mode = "blanks" | "output" | (typeof LANGUAGES)[number];

/** The tiles are those of the three steps. */
const towerModes = (rules?: Rules): Mode[] => [
  ...(statedId(rules) ? [] : ["blanks" as const]),
  ...LANGUAGES,
  "output",
];

/** The size that the learner chose, if any, as far as other rules allow it. */
function sizeUnder(rules: Rules | undefined): string | undefined {
  const { disks, mode } = shownParams();
  return disks && mode !== "output" ? String(sizeWithin(codeDisks(rules).max, Number(disks))) : disks;
}

// The editor is most of this screen's weight, and a child who fills in blanks never needs it.
const ProgramWay = onDemand(async () => (await import("./program/ProgramWay.tsx")).ProgramWay);

export function CodeScreen({ link }: { readonly link: Link }): JSX.Element {
  const text = useText(codeText);
  const { params } = link;
  const named = choiceFrom(params, "task", CODE_TASKS);
  const task = (named.ok && named.value) || "hanoi";
  const asked = parseRules(params.rules);
  const rules = asked.ok && task === "hanoi" ? asked.value : undefined;
  const modes: readonly Mode[] = task === "hanoi" ? towerModes(rules) : LANGUAGES;
  const chosen = choiceFrom(params, "mode", params.program === undefined ? modes : LANGUAGES);
  const size = checkDisks(
    typedNumber(params.disks) ?? USUAL_DISKS,
    params.mode === "output" ? LISTED_DISKS : codeDisks(rules),
  );
  const file = useHanded(params);
  useEffect(() => {
    if (named.ok && asked.ok && chosen.ok && size.ok && (params.program ?? params.file) === undefined)
      keepPlace();
  }, [link]);
  if (file === "looking")
    return (
      <div class="interlude">
        <p role="status">{text.openingFile}</p>
      </div>
    );
  if (params.file !== undefined && !file) return <BadLink route="code" error={text.fileGone} />;
  if (!named.ok) return <BadLink route="code" error={named.error} />;
  if (!asked.ok) return <BadLink route="code" error={asked.error} />;
  if (!chosen.ok) return <BadLink route="code" error={chosen.error} />;
  if (!size.ok) return <BadLink route="code" error={size.error} />;

  const language = LANGUAGES.find((one) => one === chosen.value) ?? (whyNoPython() ? "javascript" : "python");
  const mode =
    chosen.value ?? (modes.includes("blanks") && params.program === undefined ? "blanks" : language);
  const names = Object.fromEntries(modes.map((one) => [one, text.modes[one]]));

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
          <h2 class="unseen">{text.title}</h2>
          <TaskPicker
            task={task}
            rules={rules}
            isPassed={(one) => watch(exerciseSlot(one.task, one.rules)).passed}
            onChoose={(other, under) =>
              go("code", {
                task: other,
                mode: other === task && mode === "output" ? mode : language,
                rules: statedId(under),
                disks: other === task ? sizeUnder(under) : undefined,
              })
            }
          />
          <Tabs
            label={text.ways}
            route="code"
            names={names}
            mode={mode}
            params={{ task: params.task, rules: statedId(rules) }}
          />
        </div>
      )}
      {mode === "blanks" ? (
        <BlanksWay size={size.value} />
      ) : mode === "output" ? (
        <OutputWay key={file?.id} rules={rules} stated={params.disks} handed={file} />
      ) : (
        <ProgramWay key={mode} language={mode} task={task} rules={rules} size={size.value} params={params} />
      )}
    </div>
  );
}
