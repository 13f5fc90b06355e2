import "../../../views/replay/playback.css";
import "./screen.css";
import { CodeXml, MapPinCheck, Minus, Plus, Sprout } from "lucide";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nextStop, toolsOf } from "../../../path/progress.ts";
import { BARE, type Card, deepest, depthOf, parseCard, printCard } from "../../../path/studio/card.ts";
import { cardAsPython } from "../../../path/studio/python.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { useText } from "../../../ui/preferences.ts";
import { StepControls } from "../../../views/replay/StepControls.tsx";
import { stepperOf } from "../../../views/replay/stepper.ts";
import { SaveButton } from "../../export/SaveButton.tsx";
import { hrefTo, mirror } from "../../links/address.ts";
import { Copyable } from "../../links/Copyable.tsx";
import { pack } from "../../links/program-link.ts";
import { shareText } from "../../links/share-text.ts";
import { isLocal, wholeLink } from "../../links/whole-link.ts";
import { Words } from "../../reading/Words.tsx";
import { sound } from "../../sound.ts";
import { watchProgress } from "../../stops/progress.ts";
import { useSaved } from "../../storage.ts";
import { CardDesk, useDesk } from "../../studio/CardDesk.tsx";
import { change, plant, switchCard } from "../../studio/keeping.ts";
import { studioSlot } from "../../studio/saves.ts";
import { studioText } from "../../studio/text.ts";
import { MapLink } from "../links.tsx";
import { Gallery } from "./Gallery.tsx";

function DepthStepper({
  card,
  onChange,
}: {
  readonly card: Card;
  readonly onChange: (card: Card) => void;
}): JSX.Element {
  const text = useText(studioText);
  const [depth, most] = [depthOf(card), deepest(card)];
  return (
    <div class="row depth-stepper" data-depth={depth}>
      <Button
        icon={Minus}
        label={text.shallower}
        disabled={depth <= 1}
        onPress={() => onChange({ ...card, depth: depth - 1 })}
      />
      <div role="img" aria-label={text.depth(depth)}>
        <b>{text.depth(depth)}</b>
        {Array.from({ length: most }, (_, at) => (
          <i key={at} class={at < depth ? "filled" : undefined} />
        ))}
      </div>
      <Button
        icon={Plus}
        label={text.deeper}
        disabled={depth >= most}
        onPress={() => onChange({ ...card, depth: depth + 1 })}
      />
    </div>
  );
}

/** A card that came by link is only looked at until it is changed. It then becomes a drawing of the child's own, beside the others. */
export function Studio({ linked }: { readonly linked: Card | undefined }): JSX.Element {
  const [text, share] = [useText(studioText), useText(shareText)];
  const { open, planted } = useSaved(studioSlot);
  const [guest, setGuest] = useState(linked);
  const card = guest ?? parseCard(open ?? "") ?? BARE;
  const progress = watchProgress();

  function show(next: Card, isAnother = guest !== undefined): void {
    sound("move");
    (isAnother ? switchCard : change)(next);
    setGuest(undefined);
    mirror("learn", { view: "studio" });
  }
  const desk = useDesk(card, show);
  const { drawing, player, view } = desk;
  const { length } = card.copies;

  function plantIt(): void {
    sound("win");
    plant(card, nextStop(progress)?.part ?? "studio");
  }

  const beside = (
    <>
      {printCard(card) in planted ? (
        <a
          class="button icon-only primary"
          href={hrefTo("learn")}
          aria-label={text.planted}
          title={text.planted}
        >
          <Icon of={MapPinCheck} />
          <small>{text.words.planted}</small>
        </a>
      ) : (
        <Button icon={Sprout} label={text.plant} onPress={plantIt}>
          <small>{text.words.plant}</small>
        </Button>
      )}
      <SaveButton
        worded
        subject={() => ({ drawn: { drawing, count: Number(view.now.effects), byDepth: false } })}
      >
        <Copyable label={share.link} value={wholeLink("learn", { view: "studio", card: printCard(card) })} />
        {isLocal() && <p class="muted small">{share.localOnly}</p>}
      </SaveButton>
      <a
        class="button icon-only"
        href={hrefTo("code", {
          task: "free",
          mode: "python",
          program: pack(cardAsPython(card, text.comments)),
        })}
        aria-label={text.python}
        title={text.python}
      >
        <Icon of={CodeXml} />
        <small>{text.words.python}</small>
      </a>
    </>
  );

  return (
    <div class="screen studio-screen">
      <div class="stage-head">
        <MapLink />
        <h2>
          <Words>{text.title}</Words>
        </h2>
        <Gallery onOpen={(other) => show(other, true)} />
      </div>
      <CardDesk
        desk={desk}
        tools={toolsOf(progress)}
        hand={length === 0 ? { tool: "add", place: 0 } : undefined}
        beside={beside}
      />
      <div class="studio-controls">
        <DepthStepper card={card} onChange={show} />
        <StepControls stepper={stepperOf(player)} />
      </div>
    </div>
  );
}
