import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { parseCard } from "../../path/studio/card.ts";
import type { Stop } from "../../path/trail.ts";
import { choiceFrom } from "../../puzzle/view-params.ts";
import { useText } from "../../ui/preferences.ts";
import { BadLink } from "../links/BadLink.tsx";
import type { Link } from "../links/link.ts";
import { LESSON_COUNT, stopOfLesson, stopOfLevel } from "../migrations/levels-to-stops.ts";
import { stopText } from "../stops/text.ts";
import { studioText } from "../studio/text.ts";
import { hrefToBundles } from "./links.tsx";
import { TrailMap } from "./map/TrailMap.tsx";
import { Parents } from "./parents/Parents.tsx";
import { Studio } from "./studio/Studio.tsx";
import { TrailStop } from "./TrailStop.tsx";

const LESSONS = [...Array.from({ length: LESSON_COUNT }, (_, index) => String(index + 1)), "explore"];

const shown = (stop: Stop): JSX.Element => <TrailStop key={stop.id} stop={stop} />;

function ToWatch({ disks }: { readonly disks: string | undefined }): null {
  useLayoutEffect(() => location.replace(hrefToBundles(disks)), [disks]);
  return null;
}

export function LearnScreen({ link }: { readonly link: Link }): JSX.Element {
  const [{ noSuchLevel }, { badCard }] = [useText(stopText), useText(studioText)];
  const { level, card } = link.params;
  const lesson = choiceFrom(link.params, "lesson", LESSONS);
  const view = choiceFrom(link.params, "view", ["parents", "studio"]);
  if (!lesson.ok) return <BadLink route="learn" error={lesson.error} />;
  if (lesson.value === "explore") return <ToWatch disks={link.params.disks} />;
  if (lesson.value) return shown(stopOfLesson(Number(lesson.value)) as Stop);
  if (!view.ok) return <BadLink route="learn" error={view.error} />;
  if (level !== undefined) {
    const stop = stopOfLevel(level);
    return stop ? shown(stop) : <BadLink route="learn" error={noSuchLevel(level)} />;
  }
  if (view.value !== "studio") return view.value ? <Parents /> : <TrailMap />;
  const linked = card === undefined ? undefined : parseCard(card);
  return card !== undefined && !linked ? (
    <BadLink route="learn" error={badCard} />
  ) : (
    <Studio key={card} linked={linked} />
  );
}
