import "../../../ui/progress.css";
import "./parents.css";
import { CircleCheck } from "lucide";
import type { JSX } from "preact";
import { parentSummary } from "../../../path/progress.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { Sheet } from "../../../ui/layout/Sheet.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { nameOf } from "../../learners/Avatar.tsx";
import { learnerText } from "../../learners/text.ts";
import { watchProgress } from "../../stops/progress.ts";
import { stopText, taskOf } from "../../stops/text.ts";
import { learner, learners } from "../../storage.ts";
import { hrefToStop, MapLink } from "../links.tsx";
import { mapText } from "../map/text.ts";
import { parentText } from "./text.ts";

export function Parents(): JSX.Element {
  const { lang } = usePreferences();
  const text = parentText[lang];
  const { proved, begun, hard, topical } = parentSummary(watchProgress());
  const child = learners.value.length > 1 ? learner.value : undefined;

  return (
    <Sheet
      class="parents"
      head={
        <>
          <MapLink />
          <h2>{text.title}</h2>
        </>
      }
    >
      {child && <p class="child">{nameOf(child, learnerText[lang])}</p>}
      <section class="card stack">
        <h3>{text.shown}</h3>
        {proved.length === 0 && <p>{text.nothingProved}</p>}
        {proved.map(({ id }) => (
          <p key={id} class="row skill">
            <Icon of={CircleCheck} /> {text.skills[id]}
          </p>
        ))}
        {begun.map(({ part, finished, stops }) => (
          <div key={part}>
            <p>
              <b>{mapText[lang].parts[part]}</b> · {text.levels(finished, stops)}
            </p>
            <progress aria-hidden="true" value={finished} max={stops} />
          </div>
        ))}
        <p class="muted small">{text.about}</p>
      </section>
      <section class="card stack">
        <h3>{text.hard}</h3>
        {hard.map(({ stop, isFinished, practice }) => (
          <a key={stop.id} class="button hard-level" href={hrefToStop(practice ?? stop)}>
            <b>{stopText[lang].level(stop.number)}</b>
            <span>
              {practice ? text.missed(taskOf(practice, lang), practice.number) : taskOf(stop, lang)}{" "}
              <i>{isFinished ? text.finished : text.unfinished}</i>
            </span>
          </a>
        ))}
        <p class={hard.length > 0 ? "muted small" : undefined}>
          {hard.length > 0 ? text.hardWhy : text.nothingHard}
        </p>
      </section>
      <section class="card stack">
        <h3>{text.together}</h3>
        <p class="table-question">{text.ideas[topical]}</p>
        <p class="muted small">{text.coins}</p>
      </section>
    </Sheet>
  );
}
