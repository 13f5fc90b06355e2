import "./presenter.css";
import { Check, ChevronLeft, ChevronRight, SkipForward, X } from "lucide";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isTaken } from "../../../board/keys.ts";
import { typedNumber } from "../../../puzzle/puzzle.ts";
import { Button } from "../../../ui/Button.tsx";
import { useText } from "../../../ui/preferences.ts";
import { useListener } from "../../../ui/useListener.ts";
import { go, mirror, remember } from "../../links/address.ts";
import { BadLink } from "../../links/BadLink.tsx";
import type { Link } from "../../links/link.ts";
import { FullScreenButton } from "../../shell/FullScreenButton.tsx";
import { PLAN, type Place, placeAfterClick } from "./plan.ts";
import { SCENES } from "./scenes.tsx";
import { presenterText } from "./text.ts";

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
  const first = PLAN.findIndex((_, index) => index + 1 === (typedNumber(link.params.step) ?? 1));
  return first < 0 ? (
    <BadLink route="class" error={text.badStep(PLAN.length)} />
  ) : (
    <Slides link={link} first={first} />
  );
}

function Slides({ link, first }: { readonly link: Link; readonly first: number }): JSX.Element {
  const text = useText(presenterText);
  const [place, setPlace] = useState<Place>({ step: first, beat: 0 });
  useLayoutEffect(() => setPlace({ step: first, beat: 0 }), [link]);
  const { step, beat } = place;
  const { id, minutes } = PLAN[step] as (typeof PLAN)[number];
  const { title, ask, says } = text.steps[id];
  const Scene = SCENES[id];
  const isOver = !placeAfterClick(place, 1);
  const leave = (): void => go("class", { mode: "race" });
  const turn = (by: 1 | -1): void => setPlace((now) => placeAfterClick(now, by) ?? now);

  useLayoutEffect(() => {
    const address = { mode: "lesson", step: String(step + 1) };
    mirror("class", address);
    remember("class", address);
  }, [step]);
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
    <section class="presenter" data-step={id} aria-label={title}>
      <h1 aria-live="polite">{ask}</h1>
      <div key={id} class="presented">
        <Scene beat={beat} />
      </div>
      <p class="saying" role="status">
        {says[beat]}
      </p>
      <div class="row wrap clicker">
        <Button icon={X} label={text.leave} onPress={leave} />
        <FullScreenButton />
        <p class="muted">
          <b>{`${step + 1}/${PLAN.length} · ${title}`}</b> <span>{text.minutes(minutes)}</span>
        </p>
        <Button
          icon={SkipForward}
          label={text.skip}
          disabled={step === PLAN.length - 1}
          onPress={() => setPlace({ step: step + 1, beat: 0 })}
        />
        <Button
          icon={ChevronLeft}
          label={text.back}
          disabled={!placeAfterClick(place, -1)}
          onPress={() => turn(-1)}
        />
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
