import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Speed } from "../../game/speed.ts";
import { type Card, depthOf, printCard } from "../../path/studio/card.ts";
import { effectsOf, growthOf, type Placed } from "../../path/studio/growth.ts";
import type { Snapshot } from "../../trace/trace.ts";
import { Drawing } from "../../turtle/drawing.ts";
import { useText } from "../../ui/preferences.ts";
import { cardsAt, NestedCards } from "../../views/cards/NestedCards.tsx";
import { type Replay, useReplay } from "../../views/viewer/useReplay.ts";
import { CardFace, Grown, lighter } from "./pictures.tsx";
import { studioText } from "./text.ts";

export interface Growing extends Pick<Replay, "player" | "view"> {
  readonly drawing: Drawing;
}

/** A card's growth at a cursor. Each new card opens at `step`, or else fully grown. */
export function useGrowth(card: Card, speed: Speed, step?: bigint): Growing {
  const { trace, drawing } = useMemo(
    () => ({ trace: growthOf(card), drawing: new Drawing(effectsOf(card)) }),
    [printCard(card)],
  );
  const { player, view } = useReplay({ trace, opensAt: trace.last, position: step, speed, onSpeed() {} });
  return { drawing, player, view };
}

/** The cards that are open as it grows. Each shows what it will have drawn. */
export function GrowthCards({ card, now }: { readonly card: Card; readonly now: Snapshot }): JSX.Element {
  const text = useText(studioText);
  const single = { ...card, isStar: false };
  const cards = cardsAt<Placed>(now, ({ opens, depth }) =>
    opens
      ? { picture: <Grown card={lighter({ ...single, depth }, 30)} />, label: text.cardOf(depth) }
      : {
          picture: <CardFace card={{ ...card, copies: [] }} depth={depth} />,
          label: text.shapes[card.shape],
        },
  );
  return <NestedCards cards={cards} deepest={depthOf(card)} />;
}
