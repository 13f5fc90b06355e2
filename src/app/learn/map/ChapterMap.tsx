import "../../../ui/progress.css";
import { CircleCheck, Trophy } from "lucide";
import type { JSX } from "preact";
import { CHAPTERS, type Chapter, type Level } from "../../../path/levels.ts";
import { nextLevel, type PathProgress } from "../../../path/progress.ts";
import { classes } from "../../../ui/classes.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { usePreferences, useText } from "../../../ui/preferences.ts";
import { Stars } from "../../../ui/Stars.tsx";
import { Elephant } from "../../../views/figures/Fridge.tsx";
import { hrefTo } from "../../links/address.ts";
import { Words } from "../../reading/Words.tsx";
import { useSaved } from "../../storage.ts";
import { COURSE } from "../course.ts";
import { levelText } from "../levels/text.ts";
import { hrefToLevel } from "../links.tsx";
import { lessonSlot } from "../saves.ts";
import type { Lesson } from "../script.ts";
import { courseText } from "../text.ts";
import { roadThrough, stopsIn } from "./stops.ts";
import { mapText } from "./text.ts";

function Stone({ level, progress }: { readonly level: Level; readonly progress: PathProgress }): JSX.Element {
  const text = useText(levelText);
  const stars = progress.stars[level.id];
  const isNext = nextLevel(progress) === level;
  return (
    <a
      class={classes("stone", stars !== undefined && "won")}
      href={hrefToLevel(level)}
      data-level={level.number}
      data-stars={stars}
      aria-current={isNext ? "step" : undefined}
    >
      <span class="unseen">
        {level.kind === "check" ? `${text.level(level.number)}, ${text.check}` : text.level(level.number)}
      </span>
      <b aria-hidden="true">{level.kind === "check" ? <Icon of={Trophy} /> : level.number}</b>
      {stars && <Stars stars={stars} />}
      {isNext && (
        <svg class="walker" viewBox="-38 -58 86 60" aria-hidden="true">
          <Elephant x={0} y={0} scale={1} />
        </svg>
      )}
    </a>
  );
}

function LessonCard({ lesson }: { readonly lesson: Lesson }): JSX.Element {
  const { lang } = usePreferences();
  const { title, summary } = lesson.text[lang];
  const { done, beat, round } = useSaved(lessonSlot(lesson.id));
  const number = COURSE.indexOf(lesson) + 1;
  const last = beat > 0 ? lesson.beats(lang, round).length - 1 : 1;
  return (
    <a class="card lesson-card" href={hrefTo("learn", { lesson: String(number) })} title={summary}>
      <span class="cover" aria-hidden="true">
        {lesson.cover}
      </span>
      <span>
        <small>{mapText[lang].lesson(number)}</small>
        <Words>{title}</Words>
        {!done && beat > 0 && beat < last && (
          <progress aria-label={courseText[lang].progress} value={beat} max={last} />
        )}
      </span>
      {(done || beat >= last) && (
        <span class="finished" role="img" aria-label={courseText[lang].done}>
          <Icon of={CircleCheck} />
        </span>
      )}
    </a>
  );
}

export function ChapterMap({
  chapter,
  progress,
}: {
  readonly chapter: Chapter;
  readonly progress: PathProgress;
}): JSX.Element {
  const { chapters } = useText(mapText);
  const stops = stopsIn(chapter);
  const number = CHAPTERS.indexOf(chapter) + 1;
  return (
    <section class="chapter" style={{ "--land": `var(--disk-${[7, 3, 4, 5, 6, 1][number - 1]})` }}>
      <h3>
        <Words>{`${number} · ${chapters[chapter]}`}</Words>
      </h3>
      <div class="road">
        <svg viewBox={`0 0 100 ${10 * stops.length}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={roadThrough(stops)} />
        </svg>
        <ol>
          {stops.map((stop, index) => (
            <li key={index} class={stop.x > 50 ? "right" : undefined} style={{ "--x": `${stop.x}%` }}>
              {"level" in stop ? (
                <Stone level={stop.level} progress={progress} />
              ) : (
                <LessonCard lesson={stop.lesson} />
              )}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
