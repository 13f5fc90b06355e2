import type { JSX } from "preact";
import { type TileAtWork, tileOf } from "../../path/tile-trace.ts";
import { snapshotAt, type Trace } from "../../trace/trace.ts";
import { useText } from "../../ui/preferences.ts";
import { cardsAt, NestedCards, type OpenCard } from "../../views/cards/NestedCards.tsx";
import { TileFace } from "./faces.tsx";
import { tileText } from "./text.ts";

interface Props {
  readonly trace: Trace;
  readonly step: bigint;
  readonly disks: number;
  readonly isFaulty?: boolean;
}

/** A block at work: each use of itself is a smaller card, with its own pegs. */
export function BlockCards({ trace, step, disks, isFaulty }: Props): JSX.Element {
  const text = useText(tileText);
  const cards: OpenCard[] = cardsAt<TileAtWork>(snapshotAt(trace, step), (part) => {
    const { isCall, ...tile } = tileOf(part);
    return {
      picture: <TileFace tile={tile} isCall={isCall} />,
      label: isCall ? text.call(part.disks, tile.from, tile.to) : text.tile(tile),
    };
  });
  return <NestedCards cards={cards} deepest={Math.max(disks, cards.length)} isFaulty={isFaulty} />;
}
