import { type Card, COLOURS, type Copy, depthOf } from "./card.ts";
import { SLENDER } from "./growth.ts";

const times = (hundredths: number): string => (hundredths === 100 ? "size" : `size * ${hundredths / 100}`);
const turned = (degrees: number): string[] =>
  degrees ? [`${degrees > 0 ? "left" : "right"}(${Math.abs(degrees)})`] : [];

const filled = (sides: number, length: string): string[] => [
  "right(90)",
  `backward(${length} / 2)`,
  "begin_fill()",
  `for _ in range(${sides}):`,
  `    forward(${length})`,
  `    left(${360 / sides})`,
  "end_fill()",
];

const SHAPES: Readonly<Record<Card["shape"], readonly string[]>> = {
  stem: [`pensize(size / ${SLENDER})`, "pendown()", "forward(size)", "penup()"],
  dot: ["forward(size / 2)", "dot(size)"],
  square: filled(4, "size"),
  triangle: filled(3, "size * 1.1547"),
};

const BACK = ["goto(start)", "setheading(way)"];

function copyLines({ x, y, turn, size }: Copy): string[] {
  const side = Math.sign(x) * 90;
  return [
    ...BACK,
    ...(y ? [`forward(${times(y)})`] : []),
    ...(x ? [...turned(-side), `forward(${times(Math.abs(x))})`] : []),
    ...turned(turn + side),
    `card(${times(size)}, depth - 1)`,
  ];
}

/** The same drawing as a turtle program. `comments` are in the learner's language. */
export function cardAsPython(
  card: Card,
  comments: { readonly shape: string; readonly copy: string },
): string {
  const [large, small] = COLOURS[card.colour] as readonly [string, string];
  const body = [
    "if depth == 0:",
    "    return",
    "start, way = position(), heading()",
    `# ${comments.shape}`,
    `color("${small}" if ${card.shape === "stem" ? "depth <= 2" : "depth % 2 == 0"} else "${large}")`,
    ...SHAPES[card.shape],
    ...card.copies.flatMap((copy) => [`# ${comments.copy}`, ...copyLines(copy)]),
  ];
  const call = `card(100, ${depthOf(card)})`;
  const start = card.isStar
    ? ["for arm in range(6):", "    home()", "    left(90 + 60 * arm)", `    ${call}`]
    : ["left(90)", call];
  return [
    "from turtle import *",
    "",
    "def card(size, depth):",
    ...body.map((line) => `    ${line}`),
    "",
    "penup()",
    ...start,
    "hideturtle()",
    "done()",
    "",
  ].join("\n");
}
