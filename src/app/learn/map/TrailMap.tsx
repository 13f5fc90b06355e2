import "./map.css";
import { CalendarDays, CircleCheck, HeartHandshake, Palette, Play, Star } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { MiniBoard } from "../../../board/MiniBoard.tsx";
import { nextStop } from "../../../path/progress.ts";
import { PARTS } from "../../../path/trail.ts";
import { puzzleParams } from "../../../puzzle/params.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { usePreferences, useText } from "../../../ui/preferences.ts";
import { useSize } from "../../../ui/useSize.ts";
import { dailySlot } from "../../daily.ts";
import { LearnerButton } from "../../learners/LearnerButton.tsx";
import { hrefTo } from "../../links/address.ts";
import { usePinyin, Words } from "../../reading/Words.tsx";
import { watchProgress } from "../../stops/progress.ts";
import { changeSettings, useSaved } from "../../storage.ts";
import { justPlanted } from "../../studio/keeping.ts";
import { studioSlot } from "../../studio/saves.ts";
import { studioText } from "../../studio/text.ts";
import { today } from "../../today.ts";
import { hrefToBundles, hrefToStop } from "../links.tsx";
import { Land } from "./Land.tsx";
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

export function TrailMap(): JSX.Element {
  const { lang } = usePreferences();
  const text = mapText[lang];
  const pinyin = usePinyin();
  const progress = watchProgress();
  const next = nextStop(progress);
  const planted = Object.entries(useSaved(studioSlot).planted);

  const country = useRef<HTMLDivElement>(null);
  const { width } = useSize(country);
  useLayoutEffect(() => {
    const box = country.current as HTMLElement;
    if (width === 0) return;
    const newest = box.querySelector(`[data-planted="${justPlanted.peek()}"]`);
    const here = (
      newest ??
      box.querySelector("[aria-current]") ??
      box.querySelector("[data-level=plant]")
    )?.getBoundingClientRect();
    if (here)
      box.scrollTop += here.top - box.getBoundingClientRect().top - box.clientHeight / 2 + here.height / 2;
    justPlanted.value = undefined;
  }, [width > 0]);

  return (
    <div class="screen path">
      <div class="stage-head">
        <h2 class="unseen">{text.title}</h2>
        <LearnerButton />
        <span
          class="row star-total"
          role="img"
          aria-label={text.stars(progress.total)}
          data-total-stars={progress.total}
        >
          <Icon of={Star} /> {progress.total}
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
      <div class="row going">
        <a class="button" href={hrefTo("learn", { view: "studio" })}>
          <Icon of={Palette} />
          <Words>{studioText[lang].title}</Words>
        </a>
        <a class="button primary" href={next ? hrefToStop(next) : hrefTo("code", { task: "moves" })}>
          <Icon of={Play} />
          <Words>{next ? text.goOn : text.toCode}</Words>
        </a>
      </div>
      <div ref={country} class="country">
        {width > 0 &&
          PARTS.map((part) => (
            <Land
              key={part}
              {...{ part, width, progress }}
              here={next}
              planted={planted.flatMap(([card, where]) =>
                (PARTS.find((one) => one === where) ?? "studio") === part ? card : [],
              )}
            />
          ))}
        <a class="button explore-link" href={hrefToBundles()}>
          {text.explore}
        </a>
      </div>
    </div>
  );
}
