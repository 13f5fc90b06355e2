import "./map.css";
import { CalendarDays, CircleCheck, HeartHandshake, Play, Star } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MiniBoard } from "../../../board/MiniBoard.tsx";
import { CHAPTERS } from "../../../path/levels.ts";
import { nextLevel, starTotal } from "../../../path/progress.ts";
import { puzzleParams } from "../../../puzzle/params.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { usePreferences, useText } from "../../../ui/preferences.ts";
import { dailySlot } from "../../daily.ts";
import { LearnerButton } from "../../learners/LearnerButton.tsx";
import { hrefTo } from "../../links/address.ts";
import { usePinyin, Words } from "../../reading/Words.tsx";
import { changeSettings, useSaved } from "../../storage.ts";
import { today } from "../../today.ts";
import { exploreText } from "../explore/text.ts";
import { hrefToLevel } from "../links.tsx";
import { pathSlot } from "../saves.ts";
import { ChapterMap } from "./ChapterMap.tsx";
import { mapText } from "./text.ts";

function Daily(): JSX.Element {
  const text = useText(mapText);
  const { day, puzzle } = today();
  const solved = useSaved(dailySlot) === day;
  return (
    <a class="button daily" href={hrefTo("play", puzzleParams(puzzle))}>
      {solved ? <Icon of={CircleCheck} /> : <Icon of={CalendarDays} />}
      <Words>{solved ? text.dailyDone : text.daily}</Words>
      <MiniBoard position={solved ? puzzle.to : puzzle.from} />
    </a>
  );
}

export function PathMap(): JSX.Element {
  const { lang } = usePreferences();
  const text = mapText[lang];
  const pinyin = usePinyin();
  const progress = useSaved(pathSlot);
  const next = nextLevel(progress);

  const land = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = land.current as HTMLElement;
    const here = (box.querySelector("[aria-current]") ?? box.lastElementChild)?.getBoundingClientRect();
    if (here) box.scrollTop = here.top - box.getBoundingClientRect().top - box.clientHeight / 2;
  }, []);

  return (
    <div class="screen path">
      <div class="stage-head">
        <h2 class="unseen">{text.title}</h2>
        <LearnerButton />
        <span class="row star-total" role="img" aria-label={text.stars(starTotal(progress))}>
          <Icon of={Star} /> {starTotal(progress)}
        </span>
        {lang === "zh" && (
          <Button class="pinyin-switch" pressed={pinyin} onPress={() => changeSettings({ pinyin: !pinyin })}>
            {text.pinyin}
          </Button>
        )}
      </div>
      <div class="row extras">
        <Daily />
        <a class="button parents-link" href={hrefTo("learn", { view: "parents" })} aria-label={text.parents}>
          <Icon of={HeartHandshake} />
          <span>{text.parents}</span>
        </a>
      </div>
      <a class="button primary go-on" href={next ? hrefToLevel(next) : hrefTo("code", { task: "moves" })}>
        <Icon of={Play} />
        <Words>{text.goOn}</Words>
      </a>
      <div ref={land} class="land">
        {CHAPTERS.map((chapter) => (
          <ChapterMap key={chapter} chapter={chapter} progress={progress} />
        ))}
        <a class="button explore-link" href={hrefTo("learn", { lesson: "explore" })}>
          {exploreText[lang].title}
        </a>
      </div>
    </div>
  );
}
