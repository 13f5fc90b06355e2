// A card of the studio: a shape, and smaller copies of the card itself. It is 100 high, and its foot is at the origin.

export const SHAPES = ["stem", "dot", "square", "triangle"] as const;

/** All are whole numbers. */
export interface Copy {
  /** Where its foot stands. */
  readonly x: number;
  readonly y: number;
  /** In degrees, counterclockwise. */
  readonly turn: number;
  /** In hundredths of the card. */
  readonly size: number;
}

export interface Card {
  readonly shape: (typeof SHAPES)[number];
  readonly copies: readonly Copy[];
  readonly depth: number;
  /** A place in `COLOURS`. */
  readonly colour: number;
  /** It is drawn six times around its foot, like a snowflake. */
  readonly isStar: boolean;
}

/** What the studio gains along the trail. */
export type Tool = "colour" | "shape" | "star";

/** A colour for the large cards, and one for the small. */
export const COLOURS: readonly (readonly [string, string])[] = [
  ["#8b5a2b", "#3f9d4a"],
  ["#8b5a2b", "#ee6f9f"],
  ["#2b7de9", "#63c7ee"],
  ["#e5622d", "#f2b632"],
  ["#7c4fd0", "#c9a7f5"],
  ["#2e7d46", "#7cc242"],
];

export const BARE: Card = { shape: "stem", copies: [], depth: 5, colour: 0, isStar: false };

export const MOST_COPIES = 6;
/** A copy is always smaller than its card, and stays on the table. */
const RANGES = { x: [-90, 90], y: [-20, 150], turn: [-180, 180], size: [20, 90] } as const;
const [MOST_SHAPES, DEEPEST_FORK, DEEPEST_CHAIN] = [8000, 9, 24];

const clamp = (value: number, least: number, most: number): number =>
  Math.min(most, Math.max(least, Math.round(value))) + 0;

export const fitCopy = ({ x, y, turn, size }: Copy): Copy => ({
  x: clamp(x, ...RANGES.x),
  y: clamp(y, ...RANGES.y),
  turn: clamp(((((turn + 180) % 360) + 360) % 360) - 180, ...RANGES.turn),
  size: clamp(size, ...RANGES.size),
});

/** No card grows into more shapes than can be drawn at once, so none can hang. */
export function deepest({ copies: { length }, isStar }: Card): number {
  if (length < 2) return length === 1 ? DEEPEST_CHAIN : DEEPEST_FORK;
  const shapes = (depth: number): number => ((length ** depth - 1) / (length - 1)) * (isStar ? 6 : 1);
  let depth = DEEPEST_FORK;
  while (shapes(depth) > MOST_SHAPES) depth--;
  return depth;
}

/** A card keeps the depth that was chosen, and grows as much of it as fits. */
export const depthOf = (card: Card): number => Math.min(card.depth, deepest(card));

/** Such as `stem.5.0.1_0.100.30.70z`. The last letter keeps chat apps from dropping a closing mark. */
export const printCard = ({ shape, depth, colour, isStar, copies }: Card): string =>
  `${[[shape, depth, colour, isStar ? 6 : 1], ...copies.map(({ x, y, turn, size }) => [x, y, turn, size])].map((part) => part.join(".")).join("_")}z`;

/** Undefined for anything that `printCard` would not have written. */
export function parseCard(text: string): Card | undefined {
  const [[name, ...head] = [], ...rest] = text
    .slice(0, -1)
    .split("_", MOST_COPIES + 1)
    .map((part) => part.split("."));
  const shape = SHAPES.find((one) => one === name);
  const [depth = 0, colour = 0, arms] = head.map((part) => Number(part) || 0);
  const copies = rest.map((part) => {
    const [x = 0, y = 0, turn = 0, size = 0] = part.map((one) => Number(one) || 0);
    return fitCopy({ x, y, turn, size });
  });
  const card = shape && {
    shape,
    copies,
    depth: clamp(depth, 1, DEEPEST_CHAIN),
    colour: clamp(colour, 0, COLOURS.length - 1),
    isStar: arms === 6,
  };
  return card && printCard(card) === text ? card : undefined;
}
