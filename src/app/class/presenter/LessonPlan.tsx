import "./lesson-plan.css";
import { History, Play } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { STOPS } from "../../../path/trail.ts";
import { Button } from "../../../ui/Button.tsx";
import { usePreferences } from "../../../ui/preferences.ts";
import { Temple } from "../../../views/figures/Temple.tsx";
import { go, hrefTo, remember } from "../../links/address.ts";
import { nameOf } from "../../stops/text.ts";
import { names } from "../race/useRace.ts";
import { keptLesson } from "./kept.ts";
import { addressOf, PLAN } from "./plan.ts";
import { presenterText } from "./text.ts";
import { useClicker } from "./useClicker.ts";

function start(): void {
  keptLesson.value = undefined;
  names.value = ["", ""];
  go("class", addressOf(0));
}

/** The lesson before it begins. A click starts it, or resumes one that was left, so no click can lose one. */
export function LessonPlan(): JSX.Element {
  const { lang } = usePreferences();
  const text = presenterText[lang];
  const left = keptLesson.value?.step;
  const resume = left ? () => go("class", addressOf(left)) : undefined;
  useClicker((by) => (by > 0 ? (resume ?? start) : undefined));
  useLayoutEffect(() => remember("class", {}), []);

  return (
    <div class="lesson-plan">
      <section class="card stack lesson-cover">
        <Temple monk />
        <h3>{text.lesson}</h3>
        <p class="muted">{text.how}</p>
        <div class="row wrap">
          {resume && (
            <Button primary icon={History} onPress={resume}>
              {text.resume(Number(left) + 1)}
            </Button>
          )}
          <Button primary={!resume} icon={Play} onPress={start}>
            {resume ? text.afresh : text.start}
          </Button>
        </div>
      </section>
      <div class="card stack">
        <ol aria-label={text.plan}>
          {PLAN.map(({ id, minutes, ask }, step) => (
            <li key={id}>
              <a
                href={hrefTo("class", addressOf(step))}
                onClick={(event) => {
                  if (!resume || step !== left) return;
                  event.preventDefault();
                  resume();
                }}
              >
                <b>{`${step + 1} · ${text.titles[id]}`}</b>
                <small class="muted">{text.minutes(minutes)}</small>
                <span class="muted">{text.asks[ask]}</span>
              </a>
            </li>
          ))}
        </ol>
        <select
          class="field"
          aria-label={text.anyStop}
          onChange={({ currentTarget }) => go("class", { mode: "lesson", level: currentTarget.value })}
        >
          <option value="" hidden>
            {text.anyStop}
          </option>
          {STOPS.map((stop) => (
            <option key={stop.id} value={stop.id}>
              {nameOf(stop, lang)}
            </option>
          ))}
        </select>
      </div>
    </div>
  );
}
