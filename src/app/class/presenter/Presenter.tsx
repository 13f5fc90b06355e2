import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { typedNumber } from "../../../puzzle/puzzle.ts";
import { useText } from "../../../ui/preferences.ts";
import { remember } from "../../links/address.ts";
import { BadLink } from "../../links/BadLink.tsx";
import type { Link } from "../../links/link.ts";
import { stopOfLevel } from "../../migrations/levels-to-stops.ts";
import { stopText } from "../../stops/text.ts";
import { keptLesson } from "./kept.ts";
import { LessonSlides } from "./LessonSlides.tsx";
import { LevelSlides } from "./LevelSlides.tsx";
import { newLesson } from "./lesson.ts";
import { PLAN } from "./plan.ts";
import { presenterText } from "./text.ts";

export function Presenter({ link }: { readonly link: Link }): JSX.Element {
  const [{ badStep }, { noSuchLevel }] = [useText(presenterText), useText(stopText)];
  const { level } = link.params;
  const step = PLAN.findIndex((_, index) => index + 1 === (typedNumber(link.params.step) ?? 1));
  // A link that is followed brings a new class. A reload, Back and Resume come back to the same one.
  const opened = useMemo(() => {
    const kept = keptLesson.peek();
    return !link.followed && kept?.step === step ? kept : newLesson(step);
  }, [link]);
  useLayoutEffect(() => remember("class", {}), []);

  if (step < 0) return <BadLink route="class" error={badStep(PLAN.length)} />;
  if (level === undefined) return <LessonSlides key={opened} opened={opened} />;
  const stop = stopOfLevel(level);
  return stop ? <LevelSlides id={stop.id} /> : <BadLink route="class" error={noSuchLevel(level)} />;
}
