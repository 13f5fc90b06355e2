import { ArrowRight, Footprints, Gift, Map as MapIcon, Palette, RotateCcw } from "lucide";
import { type Context, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { questionOf, starsOf } from "../../path/go.ts";
import { stopAfter } from "../../path/progress.ts";
import { stopTeaching } from "../../path/trail.ts";
import { Button } from "../../ui/Button.tsx";
import { Confetti } from "../../ui/Confetti.tsx";
import { classes } from "../../ui/classes.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Stage } from "../../ui/layout/Stage.tsx";
import { usePreferences, useText } from "../../ui/preferences.ts";
import { Stars } from "../../ui/Stars.tsx";
import { hrefTo } from "../links/address.ts";
import { Sentence } from "../reading/Sentence.tsx";
import { usePinyin, Words } from "../reading/Words.tsx";
import { type FrameProps, useHost } from "../stops/host.ts";
import { watchProgress } from "../stops/progress.ts";
import { stopText, titleOf } from "../stops/text.ts";
import { TileVersions } from "../tiles/TileVersions.tsx";
import { hrefToStop, MapLink } from "./links.tsx";
import { useOnwardFocus } from "./useOnwardFocus.ts";

export const AgainContext: Context<() => void> = createContext(() => {});

/** The way on from a beat that is over. */
function Onward(): JSX.Element {
  const text = useText(stopText);
  const { stop, go, phase, send } = useHost();
  const again = <Button icon={RotateCcw} label={text.again} onPress={useContext(AgainContext)} />;
  if (phase === "missed" && stop.kind === "test") {
    const practice = stopTeaching(questionOf(stop, go).topic);
    return (
      <>
        {again}
        <a class="button primary answer" href={hrefToStop(practice)}>
          <Icon of={Footprints} />
          <Words>{text.practiseAt(practice.number)}</Words>
        </a>
      </>
    );
  }
  if (phase !== "won")
    return (
      <Button primary class="answer" onPress={() => send({ type: "next" })}>
        <Words>{phase === "missed" ? text.another : text.goOn}</Words>
        <Icon of={ArrowRight} />
      </Button>
    );
  const next = stopAfter(watchProgress(), stop);
  const toStudio = stop.gives ? text.gift : stop.kind === "drawing" && text.toStudio;
  return (
    <>
      {again}
      {toStudio && (
        <a
          class={classes("button icon-only", stop.gives && "gift")}
          href={hrefTo("learn", { view: "studio" })}
          aria-label={toStudio}
          title={toStudio}
        >
          <Icon of={stop.gives ? Gift : Palette} />
        </a>
      )}
      <a class="button primary answer" href={next ? hrefToStop(next) : hrefTo("learn")}>
        <Words>{next ? text.next : text.map}</Words>
        <Icon of={next ? ArrowRight : MapIcon} />
      </a>
    </>
  );
}

/** A beat on one child's screen. */
export function TrailFrame({
  status,
  children,
  sentence,
  isBad,
  options,
  steps,
  controls,
  isShowing,
  turn = 0,
  ...props
}: FrameProps): JSX.Element {
  const { lang } = usePreferences();
  const { stop, go, phase } = useHost();
  const isOver = phase !== "asking" && !isShowing;
  const stars = isOver && phase === "won" ? starsOf(go) : undefined;
  const moment = (go.beat * 2 + Number(isOver)) * 100_000 + turn;
  useOnwardFocus(moment);

  return (
    <Stage
      class={classes("trail-stop", usePinyin() && "with-pinyin", props.class)}
      turn={moment}
      head={
        <>
          <MapLink />
          <h2 class={stars ? "unseen" : undefined}>{titleOf(stop, lang)}</h2>
          {stars && (
            <div class="prize" data-stars={stars}>
              <Stars stars={stars} />
            </div>
          )}
          {stop.kind === "tiles" && <TileVersions owner={stop.id} short />}
        </>
      }
      status={status}
      message={<Sentence text={sentence} bad={isBad} options={options} />}
      controls={
        <>
          {steps}
          {isOver ? (
            <div class="row stop-controls">
              <Onward />
            </div>
          ) : (
            controls
          )}
        </>
      }
    >
      {children}
      {stars && stars > 1 && <Confetti />}
    </Stage>
  );
}
