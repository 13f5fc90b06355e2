import "./presenter.css";
import { Check, ChevronLeft, ChevronRight, SkipForward, X } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isTaken } from "../../../board/keys.ts";
import { STOPS, type Stop, stopNamed } from "../../../path/trail.ts";
import { typedNumber } from "../../../puzzle/puzzle.ts";
import { Button } from "../../../ui/Button.tsx";
import { usePreferences, useText } from "../../../ui/preferences.ts";
import { useListener } from "../../../ui/useListener.ts";
import { go, mirror, remember } from "../../links/address.ts";
import { BadLink } from "../../links/BadLink.tsx";
import type { Link } from "../../links/link.ts";
import { stopOfLevel } from "../../migrations/levels-to-stops.ts";
import { FullScreenButton } from "../../shell/FullScreenButton.tsx";
import { nameOf, stopText, titleOf } from "../../stops/text.ts";
import { PLAN, type Place, placeAfterClick } from "./plan.ts";
import { SCENES } from "./scenes.tsx";
import { presenterText } from "./text.ts";
import { useGoes } from "./useGoes.ts";
import { WhiteboardStop } from "./WhiteboardStop.tsx";

/** What clickers send. */
const KEYS: Partial<Record<string, 1 | -1>> = {
  PageDown: 1,
  ArrowRight: 1,
  ArrowDown: 1,
  PageUp: -1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

export function Presenter({ link }: { readonly link: Link }): JSX.Element {
  const text = useText(presenterText);
  const { noSuchLevel } = useText(stopText);
  const { level, step } = link.params;
  const first = PLAN.findIndex((_, index) => index + 1 === (typedNumber(step) ?? 1));
  const chosen = level === undefined ? undefined : stopOfLevel(level);
  if (level !== undefined && !chosen) return <BadLink route="class" error={noSuchLevel(level)} />;
  return first < 0 ? (
    <BadLink route="class" error={text.badStep(PLAN.length)} />
  ) : (
    <Slides link={link} first={first} chosen={chosen} />
  );
}

interface Props {
  readonly link: Link;
  readonly first: number;
  /** A stop that is played in the lesson's place. The clicker then goes on along the trail. */
  readonly chosen: Stop | undefined;
}

function Slides({ link, first, chosen }: Props): JSX.Element {
  const { lang } = usePreferences();
  const text = presenterText[lang];
  const [place, setPlace] = useState<Place>({ step: first, beat: 0 });
  useLayoutEffect(() => setPlace({ step: first, beat: 0 }), [link]);
  const { step, beat } = place;
  const planned = PLAN[step] as (typeof PLAN)[number];
  const { id, minutes } = planned;
  const { title, ask, says } = text.steps[id];
  const Scene = SCENES[id];
  const stop = chosen ?? ("stop" in planned ? stopNamed(planned.stop) : undefined);
  const goAt = useGoes();
  const playing = stop && goAt(stop);
  const leave = (): void => go("class", { mode: "race" });
  const open = (level: string | undefined): void =>
    go("class", { mode: "lesson", step: String(step + 1), level });

  /** What a click does. Undefined past either end. */
  function clickBy(by: 1 | -1): (() => void) | undefined {
    const beside = chosen && STOPS[chosen.number - 1 + by];
    const onward = chosen
      ? beside && (() => open(beside.id))
      : placeAfterClick(place, by) && (() => setPlace((now) => placeAfterClick(now, by) ?? now));
    return (by > 0 ? playing?.forwards : playing?.back) ?? onward;
  }
  const turn = (by: 1 | -1): void => clickBy(by)?.();
  const isOver = !clickBy(1);

  useLayoutEffect(() => {
    const address = { mode: "lesson", step: String(step + 1), level: chosen?.id };
    mirror("class", address);
    remember("class", address);
  }, [step, chosen]);
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-presenting", true);
    return () => document.documentElement.removeAttribute("data-presenting");
  }, []);

  // Ahead of the board, which has its own use for the arrows once a child has touched it.
  useListener(
    window,
    "keydown",
    (event: KeyboardEvent) => {
      const by = KEYS[event.key];
      if (!by || (isTaken(event) && !event.key.startsWith("Page")) || event.ctrlKey) return;
      event.preventDefault();
      event.stopPropagation();
      // A race is left by its own End button.
      if (!document.querySelector(".under-way")) turn(by);
    },
    true,
  );

  return (
    <section
      class="presenter"
      data-step={chosen?.id ?? id}
      aria-label={chosen ? titleOf(chosen, lang) : title}
    >
      <h1 aria-live="polite">{chosen ? titleOf(chosen, lang) : ask}</h1>
      {stop && playing ? (
        <WhiteboardStop key={stop.id} stop={stop} go={playing.go} send={playing.send} />
      ) : (
        <>
          <div key={id} class="presented">
            {Scene && <Scene beat={beat} />}
          </div>
          <p class="saying" role="status">
            {says?.[beat]}
          </p>
        </>
      )}
      <div class="row wrap clicker">
        <Button icon={X} label={text.leave} onPress={leave} />
        <FullScreenButton />
        <select
          class="field"
          aria-label={text.anyStop}
          value={chosen?.id ?? ""}
          onChange={({ currentTarget }) => {
            // The clicker's keys would go on changing the menu.
            currentTarget.blur();
            open(currentTarget.value || undefined);
          }}
        >
          <option value="">{chosen ? text.lesson : text.anyStop}</option>
          {STOPS.map((one) => (
            <option key={one.id} value={one.id}>
              {nameOf(one, lang)}
            </option>
          ))}
        </select>
        <p class="muted">
          {!chosen && <b>{`${step + 1}/${PLAN.length} · ${title}`}</b>}{" "}
          {!chosen && <span>{text.minutes(minutes)}</span>}
        </p>
        <Button
          icon={SkipForward}
          label={text.skip}
          disabled={chosen ? chosen.number === STOPS.length : step === PLAN.length - 1}
          onPress={() => (chosen ? open(STOPS[chosen.number]?.id) : setPlace({ step: step + 1, beat: 0 }))}
        />
        <Button icon={ChevronLeft} label={text.back} disabled={!clickBy(-1)} onPress={() => turn(-1)} />
        <Button
          primary
          icon={isOver ? Check : ChevronRight}
          label={isOver ? text.finish : text.next}
          onPress={isOver ? leave : () => turn(1)}
        />
      </div>
    </section>
  );
}
