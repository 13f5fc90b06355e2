import "../../../ui/progress.css";
import "./parents.css";
import { CircleCheck } from "lucide";
import type { JSX } from "preact";
import type { Lang } from "../../../i18n/lang.ts";
import type { InstructedId, Level } from "../../../path/levels.ts";
import { standingOf } from "../../../path/progress.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Sheet } from "../../../ui/layout/Sheet.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { nameOf } from "../../learners/Avatar.tsx";
import { learnerText } from "../../learners/text.ts";
import { learner, learners, useSaved } from "../../storage.ts";
import { questionText } from "../levels/question-text.ts";
import { instructions, levelText } from "../levels/text.ts";
import { hrefToLevel, MapLink } from "../links.tsx";
import { mapText } from "../map/text.ts";
import { pathSlot } from "../saves.ts";
import { parentText } from "./text.ts";

const taskOf = (level: Level, lang: Lang): string =>
  "plan" in level
    ? questionText[lang][level.plan[0]?.[0] ?? "lands"].ask
    : instructions[lang][level.id as InstructedId];

export function Parents(): JSX.Element {
  const { lang } = usePreferences();
  const text = parentText[lang];
  const { chapters, hard, topical } = standingOf(useSaved(pathSlot));
  const proved = chapters.filter((one) => one.proved);
  const begun = chapters.filter((one) => !one.proved && one.finished > 0);
  const child = learners.value.length > 1 ? learner.value : undefined;

  return (
    <Sheet
      class="parents"
      head={
        <>
          <MapLink />
          <h2>{text.title + (child ? ` · ${nameOf(child, learnerText[lang])}` : "")}</h2>
        </>
      }
    >
      <section class="card stack">
        <h3>{text.canDo}</h3>
        {proved.length === 0 && <p>{text.nothingProved}</p>}
        {proved.map(({ chapter }) => (
          <p key={chapter} class="row skill">
            <Icon of={CircleCheck} /> {text.skills[chapter]}
          </p>
        ))}
        {begun.map(({ chapter, finished, levels }) => (
          <div key={chapter}>
            <p>
              <b>{text.underWay}</b> · {mapText[lang].chapters[chapter]} · {text.levels(finished, levels)}
            </p>
            <progress aria-hidden="true" value={finished} max={levels} />
          </div>
        ))}
        <p class="muted small">{text.about}</p>
      </section>
      <section class="card stack">
        <h3>{text.hard}</h3>
        {hard.map((level) => (
          <a key={level.id} class="button hard-level" href={hrefToLevel(level)}>
            <b>{levelText[lang].level(level.number)}</b>
            <span>
              {mapText[lang].chapters[level.chapter]} · {taskOf(level, lang)}
            </span>
          </a>
        ))}
        <p class={hard.length > 0 ? "muted small" : undefined}>
          {hard.length > 0 ? text.hardWhy : text.nothingHard}
        </p>
      </section>
      <section class="card stack">
        <h3>{text.table}</h3>
        <p class="table-question">{text.questions[topical]}</p>
        <p class="muted small">{text.coins}</p>
      </section>
    </Sheet>
  );
}
