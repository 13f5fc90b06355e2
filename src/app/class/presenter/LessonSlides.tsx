import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isBusy } from "../../../game/race.ts";
import { usualPuzzle } from "../../../puzzle/puzzle.ts";
import { useText } from "../../../ui/preferences.ts";
import { mirror } from "../../links/address.ts";
import { Track } from "../race/Track.tsx";
import { raceText } from "../race/text.ts";
import { useRace } from "../race/useRace.ts";
import { afterAction, forClass, goAt } from "./goes.ts";
import { keptLesson } from "./kept.ts";
import { askOf, type Lesson, lessonAfterClick, stepOf } from "./lesson.ts";
import { addressOf, PLAN } from "./plan.ts";
import { Slide } from "./Slide.tsx";
import { SCENES } from "./scenes.tsx";
import { presenterText } from "./text.ts";
import type { Clicks } from "./useClicker.ts";
import { useRaceClicks } from "./useRaceClicks.ts";
import { WhiteboardStop } from "./WhiteboardStop.tsx";

export function LessonSlides({ opened }: { readonly opened: Lesson }): JSX.Element {
  const [text, { askEnd }] = [useText(presenterText), useText(raceText)];
  const [lesson, setLesson] = useState(opened);
  const [puzzle, setPuzzle] = useState(() => usualPuzzle(3));
  const timed = useRace(puzzle);
  const racing = useRaceClicks(timed);
  const { step, beat, goes, games } = lesson;
  const { id, minutes, beats, stop: stopId } = stepOf(lesson);
  const stop = stopId && forClass(stopId);
  const Scene = SCENES[id];
  const isRace = id === "race" && beat === 0;
  const says = isRace && timed.race.phase === "over" ? "raced" : beats?.[beat]?.says;

  useLayoutEffect(() => {
    keptLesson.value = lesson;
  }, [lesson]);
  useLayoutEffect(() => mirror("class", addressOf(step)), [step]);

  // A race that was started by its own button, on the slide after its own, has the clicker too.
  const clicks: Clicks = (by) =>
    (isRace || isBusy(timed.race) ? racing.clicks(by) : undefined) ??
    (lessonAfterClick(lesson, by) && (() => setLesson((now) => lessonAfterClick(now, by) ?? now)));

  return (
    <Slide
      id={id}
      heading={text.asks[askOf(lesson)]}
      place={
        <>
          <b>{`${step + 1}/${PLAN.length} · ${text.titles[id]}`}</b> <span>{text.minutes(minutes)}</span>
        </>
      }
      clicks={clicks}
      onSkip={step + 1 < PLAN.length ? () => setLesson({ ...lesson, step: step + 1, beat: 0 }) : undefined}
      onFinish={() => {
        keptLesson.value = undefined;
      }}
    >
      {stop ? (
        <WhiteboardStop
          key={stop.id}
          stop={stop}
          go={goAt(goes, stop)}
          send={(action) => setLesson((now) => ({ ...now, goes: afterAction(now.goes, stop, action) }))}
        />
      ) : (
        <>
          <div key={id} class="presented">
            {Scene ? (
              <Scene
                beat={beat}
                game={games[id]}
                onGame={(game) => setLesson((now) => ({ ...now, games: { ...now.games, [id]: game } }))}
              />
            ) : (
              <Track {...timed} notice={racing.isWarned ? askEnd : undefined} onPuzzle={setPuzzle} />
            )}
          </div>
          <p class="saying" role="status">
            {says && text.says[says]}
          </p>
        </>
      )}
    </Slide>
  );
}
