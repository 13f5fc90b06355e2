// A card's growth, as a trace and the effects of a turtle.
import { plannedTrace } from "../../trace/planned.ts";
import type { Trace } from "../../trace/trace.ts";
import { mapPoints, type Pose, type Shape, type TurtleEffect } from "../../turtle/effect.ts";
import { type Card, COLOURS, depthOf } from "./card.ts";

/** A card where it stands: either the whole of it, which opens, or only its own shape. */
export interface Placed extends Pose {
  readonly opens?: boolean;
  readonly size: number;
  readonly depth: number;
}

const HALF_BASE = 100 / Math.sqrt(3);
/** The pen is so many times thinner than a stem is long. */
export const SLENDER = 12;

export const CORNERS = {
  square: [-50, 0, 50, 0, 50, 100, -50, 100],
  triangle: [-HALF_BASE, 0, HALF_BASE, 0, 0, 100],
};

/** The last two stems are the leaves. Filled shapes take turns, so that one shows on another. */
export const colourAt = ({ shape, colour }: Card, depth: number): string =>
  (COLOURS[colour] as readonly string[])[Number(shape === "stem" ? depth <= 2 : depth % 2 === 0)] as string;

/** A point of the card, as the card stands. */
function pointOn({ x, y, heading, size }: Placed, aside: number, ahead: number): [number, number] {
  const radians = (heading * Math.PI) / 180;
  const [cos, sin] = [(Math.cos(radians) * size) / 100, (Math.sin(radians) * size) / 100];
  return [x + ahead * cos + aside * sin, y + ahead * sin - aside * cos];
}

function shapeOf(card: Card, placed: Placed): Shape {
  const { size, depth } = placed;
  const pen = colourAt(card, depth);
  const on = (points: readonly number[]): number[] =>
    mapPoints(points, (aside, ahead) => pointOn(placed, aside, ahead));
  if (card.shape === "stem") return { kind: "line", points: on([0, 0, 0, 100]), pen, width: size / SLENDER };
  if (card.shape === "dot") return { kind: "dot", points: on([0, 50]), pen, width: size };
  return { kind: "polygon", points: on(CORNERS[card.shape]), pen: "", width: 0, fill: pen };
}

const topOf = (card: Card): Placed[] =>
  Array.from({ length: card.isStar ? 6 : 1 }, (_, arm) => ({
    opens: true,
    x: 0,
    y: 0,
    heading: 90 + 60 * arm,
    size: 100,
    depth: depthOf(card),
  }));

/** Its own shape, and then its copies. */
const insideOf = ({ copies }: Card, placed: Placed): Placed[] => [
  { ...placed, opens: false },
  ...(placed.depth > 1 ? copies : []).map((copy) => {
    const [x, y] = pointOn(placed, copy.x, copy.y);
    return {
      opens: true,
      x,
      y,
      heading: placed.heading + copy.turn,
      size: (placed.size * copy.size) / 100,
      depth: placed.depth - 1,
    };
  }),
];

const HIDDEN = { isShown: false };

export function effectsOf(card: Card): TurtleEffect[] {
  const effects: TurtleEffect[] = [];
  function grow(placed: Placed): void {
    const [x, y] = pointOn(placed, 0, 100);
    if (placed.opens) insideOf(card, placed).forEach(grow);
    else
      effects.push({
        name: "turtle",
        turtle: 0,
        x,
        y,
        heading: placed.heading,
        look: HIDDEN,
        shape: shapeOf(card, placed),
      });
  }
  topOf(card).forEach(grow);
  return effects;
}

export const growthOf = (card: Card): Trace =>
  plannedTrace({
    top: topOf(card),
    inside: (placed) => insideOf(card, placed),
    sizeOf: ({ depth }) => depth,
  });
