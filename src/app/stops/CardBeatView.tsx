import { Sprout } from "lucide";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { cardOf, hasRun } from "../../path/go.ts";
import { toolsOf } from "../../path/progress.ts";
import type { Beat, CardBeat } from "../../path/stops.ts";
import { nextEdit } from "../../path/studio/editing.ts";
import { Button } from "../../ui/Button.tsx";
import { usePreferences } from "../../ui/preferences.ts";
import { Pointing } from "../../views/pictures/Pointing.tsx";
import { CardDesk, useDesk } from "../studio/CardDesk.tsx";
import { studioText } from "../studio/text.ts";
import { HelpButton } from "./HelpButton.tsx";
import { useHost, useMoment } from "./host.ts";
import { watchProgress } from "./progress.ts";
import { StopSteps } from "./StopSteps.tsx";
import { closings, instructions, stopText } from "./text.ts";

export function CardBeatView({ beat }: { readonly beat: Beat & CardBeat }): JSX.Element {
  const { lang } = usePreferences();
  const [text, studio] = [stopText[lang].studio, studioText[lang]];
  const { stop, go, phase, send, Frame } = useHost();
  const [isHelped, setHelped] = useMoment<boolean>();
  const { target } = beat;
  const card = cardOf(beat, go);
  const desk = useDesk(
    card,
    (changed) => send({ type: "card", card: changed }),
    Boolean(target) && !hasRun(go),
  );
  const { player } = desk;
  const edit = target
    ? nextEdit(card, target)
    : card.copies.length < 2
      ? ({ tool: "add", place: card.copies.length } as const)
      : undefined;
  const isGuided = (beat.hand || isHelped) && phase === "asking";
  const hasGrown = useRef(false);
  hasGrown.current = hasRun(go) && (hasGrown.current || !player.playing);

  function sentence(): string {
    if (player.playing) return text.growing;
    if (phase === "won") return closings[lang][stop.id] ?? "";
    if (edit) return hasRun(go) && target ? text.notYet : (instructions[lang][stop.id] ?? "");
    return hasRun(go) ? text.plantIt : text.growIt;
  }

  return (
    <Frame
      class="with-card"
      sentence={sentence()}
      isShowing={Boolean(target) && !hasGrown.current}
      controls={
        <div class="row stop-controls">
          <StopSteps
            player={player}
            onPlay={() => send({ type: "run" })}
            hand={phase === "asking" && !edit && !hasRun(go) ? "playOrPause" : undefined}
          />
        </div>
      }
    >
      <CardDesk
        desk={desk}
        target={target}
        tools={target ? [] : toolsOf(watchProgress())}
        hand={isGuided ? edit : undefined}
        isLocked={phase === "won"}
        beside={
          target ? (
            phase === "asking" && <HelpButton short onPress={() => setHelped(true)} />
          ) : (
            <Pointing when={isGuided === true && !edit && hasGrown.current}>
              <Button
                primary={hasGrown.current && phase === "asking"}
                icon={Sprout}
                label={studio.plant}
                disabled={phase === "won" || card.copies.length === 0}
                onPress={() => send({ type: "plant" })}
              >
                <small>{studio.words.plant}</small>
              </Button>
            </Pointing>
          )
        }
      />
    </Frame>
  );
}
