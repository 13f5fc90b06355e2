import "./studio.css";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Card, type Copy, depthOf, printCard } from "../../path/studio/card.ts";
import { CORNERS, colourAt, effectsOf, SLENDER } from "../../path/studio/growth.ts";
import { Drawing, type Mark } from "../../turtle/drawing.ts";
import { fitted, roomOf } from "../../views/drawing/frame.ts";
import { Marks } from "../../views/drawing/Shapes.tsx";

/** The part of the table that a card and its copies can reach. Its y runs upwards, so pictures of it are flipped. */
export const TABLE = "-100 -206 200 228";

export const placing = ({ x, y, turn, size }: Copy): string =>
  `translate(${x} ${y}) rotate(${turn}) scale(${size / 100})`;

/** A depth with the colour that the card, or a copy on it, has when it is grown. */
export const depthShown = (card: Card, isCopy = false): number =>
  (card.shape === "stem" ? 3 : depthOf(card)) - Number(isCopy);

interface Drawn {
  readonly card: Card;
  readonly depth?: number;
}

/** A card's own shape, 100 high. */
export function OwnShape({ card, depth = depthShown(card) }: Drawn): JSX.Element {
  const colour = colourAt(card, depth);
  if (card.shape === "stem")
    return <path d="M0 0V100" stroke={colour} stroke-width={100 / SLENDER} stroke-linecap="round" />;
  return card.shape === "dot" ? (
    <circle cy={50} r={50} fill={colour} />
  ) : (
    <polygon points={CORNERS[card.shape].join(" ")} fill={colour} />
  );
}

/** The edge of a card around its shape. */
export function CardEdge({ card }: { readonly card: Card }): JSX.Element {
  const half = card.shape === "stem" ? 34 : 58;
  return <rect class="card-edge" x={-half} y={-4} width={2 * half} height={110} rx={14} />;
}

/** A card with its copies lying on it. */
export const CardFace = ({ card, depth }: Drawn): JSX.Element => (
  <svg class="card-face" viewBox="-90 -180 180 190" aria-hidden="true">
    <g transform="scale(1 -1)">
      <OwnShape card={card} depth={depth} />
      {card.copies.map((copy, at) => (
        <g key={at} transform={placing(copy)}>
          <CardEdge card={card} />
          <OwnShape card={card} depth={depthShown(card, true)} />
        </g>
      ))}
    </g>
  </svg>
);

const [SIDE, MOST_SMALL_SHAPES] = [120, 800];

/** The same card, no deeper than gives so many shapes. Filled shapes lose two depths at a time, and so keep their colours. */
export function lighter(card: Card, most = MOST_SMALL_SHAPES): Card {
  let depth = depthOf(card);
  while (depth > 3 && card.copies.length ** (depth - 1) * (card.isStar ? 6 : 1) > most)
    depth -= card.shape === "stem" ? 1 : 2;
  return { ...card, depth };
}

/** What a card grows into, small and still. With `hasLeaves`, each of its smallest stems ends in a leaf. */
export function Grown({
  card,
  hasLeaves,
}: {
  readonly card: Card;
  readonly hasLeaves?: boolean;
}): JSX.Element {
  return useMemo(() => {
    const drawing = new Drawing(effectsOf(lighter(card)));
    const frame = fitted(roomOf(drawing), drawing, SIDE, SIDE, hasLeaves ? 6 : 2);
    const thinnest = Math.min(
      ...drawing.marks.map(({ shape }) => (shape.kind === "line" ? shape.width : Infinity)),
    );
    const leaves = drawing.marks.flatMap(({ shape, ...mark }): Mark[] =>
      hasLeaves && shape.kind === "line" && shape.width < thinnest * 1.01
        ? [
            {
              ...mark,
              shape: { kind: "dot", points: shape.points.slice(2), pen: "#3f9d4a", width: 8 / frame.size },
            },
          ]
        : [],
    );
    return (
      <svg class="grown" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
        <Marks
          marks={[...drawing.marks, ...leaves]}
          frame={frame}
          ink={(colour, { shape }) => (hasLeaves && shape.kind === "line" ? "#a9733d" : colour)}
        />
      </svg>
    );
  }, [printCard(card), hasLeaves]);
}
