import { CircleCheck } from "lucide-preact";
import type { JSX } from "preact";
import { Sheet } from "../../ui/layout/Sheet.tsx";
import { usePreferences, useText } from "../../ui/preferences.ts";
import { hrefTo } from "../links/address.ts";
import { useSaved } from "../storage.ts";
import { COURSE } from "./course.ts";
import { exploreText } from "./explore/text.ts";
import { lessonSlot } from "./saves.ts";
import type { Lesson } from "./script.ts";
import { courseText } from "./text.ts";

export function Contents(): JSX.Element {
  const text = useText(courseText);
  return (
    <Sheet head={<h2>{text.heading}</h2>}>
      <p class="muted">{text.lead}</p>
      <ol class="contents">
        {COURSE.map((lesson, index) => (
          <Entry key={lesson.id} lesson={lesson} number={index + 1} />
        ))}
      </ol>
      <div>
        <a class="button" href={hrefTo("learn", { lesson: "explore" })}>
          {useText(exploreText).title}
        </a>
      </div>
    </Sheet>
  );
}

function Entry({ lesson, number }: { readonly lesson: Lesson; readonly number: number }): JSX.Element {
  const { lang } = usePreferences();
  const { title, summary } = lesson.text[lang];
  const { done, beat, round } = useSaved(lessonSlot(lesson.id));
  return (
    <li>
      <a class="card" href={hrefTo("learn", { lesson: String(number) })}>
        <div class="cover" aria-hidden="true">
          {lesson.cover}
        </div>
        <div class="about">
          <h3>
            {number}. {title}
          </h3>
          <p class="muted small">{summary}</p>
          {!done && beat > 0 && (
            <progress
              aria-label={courseText[lang].progress}
              value={beat}
              max={lesson.beats(lang, round).length - 1}
            />
          )}
        </div>
        {done && (
          <span class="finished" role="img" aria-label={courseText[lang].done}>
            <CircleCheck />
          </span>
        )}
      </a>
    </li>
  );
}
