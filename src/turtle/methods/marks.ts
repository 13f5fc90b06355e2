// What a turtle puts on the page besides its lines, and how it takes things away.
import { lastIndexWhere } from "../../trace/search.ts";
import { colourOf } from "../colours.ts";
import { bodyAt, type Font, type Text, textWidth } from "../effect.ts";
import { type Given, isAbsent, isList, numberOf, oneOf, recordOf } from "../given.ts";
import type { Turtle } from "../world.ts";
import { does, gives, type Methods } from "./method.ts";

export function beginFill(turtle: Turtle): void {
  const { state, filling, world } = turtle;
  turtle.remember();
  turtle.filling = { points: [state.x, state.y], under: filling?.under ?? world.shapes };
}

export function endFill(turtle: Turtle): void {
  const { state, filling } = turtle;
  turtle.filling = undefined;
  if (!filling || filling.points.length < 6) return;
  turtle.remember();
  turtle.show({ kind: "polygon", ...filling, pen: "", width: 0, fill: state.fill.hex });
}

/** Its colour may stand in the place of its size. */
function dot(turtle: Turtle, first: Given, ...rest: Given[]): void {
  const { x, y, pen, width } = turtle.state;
  const isColour = rest.length === 0 && (typeof first === "string" || isList(first));
  const colour = isColour ? [first] : rest;
  turtle.remember();
  turtle.show({
    kind: "dot",
    points: [x, y],
    pen: (colour.length > 0 ? colourOf(colour, turtle.world.colourMode) : pen).hex,
    width: Math.abs(numberOf((!isColour && first) || width + Math.max(width, 4))),
  });
}

/** Tk takes a list or one text. A size is in points, or in pixels if it is negative. */
function fontOf(given: Given): Font {
  const [family = "Arial", size = 8, ...styles] = isList(given)
    ? given
    : typeof given === "string"
      ? given.split(" ")
      : [];
  const points = Math.min(1000, Math.max(-1000, Number(size) || 10));
  return {
    family: String(family)
      .replace(/[^\p{L}\d -]/gu, "")
      .slice(0, 40),
    pixels: points < 0 ? -points : (points * 4) / 3,
    isBold: String(styles).includes("bold"),
    isItalic: String(styles).includes("italic"),
  };
}

function write(turtle: Turtle, words: Given, moves: Given, side: Given, font: Given): void {
  const { x, y, pen } = turtle.state;
  const align = oneOf(["left", "center", "right"], side ?? "left");
  const lines = String(recordOf(words).text ?? words).split("\n");
  const text: Text = { kind: "text", points: [x, y], pen: pen.hex, lines, align, font: fontOf(font) };
  turtle.remember();
  turtle.show(text);
  const beyond = (textWidth(text) * { left: 1, center: 0.5, right: 0 }[align]) / turtle.world.paper.scale[0];
  if (moves) turtle.travel((to) => to(x + beyond, y));
}

/** A stamp's id is never 0, which a program could take for none. */
function stamp(turtle: Turtle): number {
  const { state, degrees: heading, world } = turtle;
  turtle.remember();
  turtle.show(bodyAt(turtle.body(), { ...state, heading }, world.paper));
  turtle.stamps.push(world.shapes - 1);
  return world.shapes;
}

export const MARKS: Methods<Turtle> = {
  begin_fill: does("", beginFill),
  end_fill: does("", endFill),
  filling: gives("", ({ filling }) => filling !== undefined),
  dot: does("size? ...", dot),
  write: does("arg move? align? font?", write),
  stamp: gives("", stamp),
  clearstamp: does("stampid", (turtle, id) => {
    const at = lastIndexWhere(turtle.stamps, (shape) => shape < Number(id));
    turtle.clearStamps(at, Number(turtle.stamps[at] === Number(id) - 1));
  }),
  clearstamps: does("n?", (turtle, given) => {
    const count = numberOf(given ?? turtle.stamps.length);
    turtle.clearStamps(Math.min(0, count), Math.abs(count));
  }),
  clear: does("", (turtle) => turtle.show(undefined, turtle.forget())),
  reset: does("", (turtle) => turtle.reset()),
  undo: does("", (turtle) => turtle.undo()),
  undobufferentries: gives("", ({ undoable }) => undoable),
  setundobuffer: does("size", (turtle, size) => {
    turtle.setUndoRoom(isAbsent(size) ? 0 : Math.max(0, numberOf(size)));
  }),
  begin_poly: does("", (turtle) => {
    turtle.poly = { points: [turtle.state.x, turtle.state.y], isOpen: true };
  }),
  end_poly: does("", ({ poly }) => poly && Object.assign(poly, { isOpen: false })),
  get_poly: gives("", ({ poly }) => poly && pointsReply(poly.points)),
};

export const pointsReply = (points: readonly number[]): unknown => ({
  tuple: points.flatMap((x, at) => (at % 2 ? [] : { point: [x, points[at + 1]] })),
});
