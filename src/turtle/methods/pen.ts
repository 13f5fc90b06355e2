// A turtle's pen, and its own look.
import { type Colour, colourOf, colourReply } from "../colours.ts";
import { type Given, isList, type Named, numberOf, oneOf, pointOf, recordOf, TurtleFault } from "../given.ts";
import type { State, Turtle } from "../world.ts";
import { pointsReply } from "./marks.ts";
import { does, gives, type Methods, setting } from "./method.ts";

const SPEEDS: Readonly<Record<string, number>> = { fastest: 0, fast: 10, normal: 6, slow: 3, slowest: 1 };
const RESIZE_MODES = ["auto", "user", "noresize"] as const;

const colour = ({ world }: Turtle, ...args: Given[]): Colour => colourOf(args, world.colourMode);
const replyOf = ({ state, world }: Turtle, which: "pen" | "fill"): unknown =>
  colourReply(state[which], world.colourMode);

function speedOf(given: Given): number {
  const speed =
    typeof given === "string" ? (SPEEDS[oneOf(Object.keys(SPEEDS), given)] as number) : numberOf(given);
  return speed > 0.5 && speed < 10.5 ? Math.round(speed) : 0;
}

/** Tk reads a width from a text too, such as one from `input`. */
const widthOf = (given: Given): number =>
  numberOf(typeof given === "string" && /^\s*\d*\.?\d+\s*$/.test(given) ? Number(given) : given);

/** Radians of tilt, clockwise, to one of the turtle's own angles. */
const tiltUnit = ({ fullCircle, world }: Turtle): number =>
  ((world.mode === "logo" ? 2 : -2) * Math.PI) / fullCircle;

const tiltTo = (turtle: Turtle, tilt: number): void =>
  turtle.set({ resizeMode: "user", tilt: tilt % (2 * Math.PI) });

/** The keys of `pen()`, each with how it is read and how it is set. */
const PEN: Readonly<
  Record<string, readonly [(turtle: Turtle) => unknown, (value: Given, turtle: Turtle) => Partial<State>]>
> = {
  shown: [({ state }) => state.isShown, (value) => ({ isShown: Boolean(value) })],
  pendown: [({ state }) => state.isDown, (value) => ({ isDown: Boolean(value) })],
  pencolor: [
    ({ state: { pen } }) => pen.name ?? pen.hex,
    (value, turtle) => ({ pen: colour(turtle, value) }),
  ],
  fillcolor: [
    ({ state: { fill } }) => fill.name ?? fill.hex,
    (value, turtle) => ({ fill: colour(turtle, value) }),
  ],
  pensize: [({ state }) => state.width, (value) => ({ width: widthOf(value) })],
  speed: [({ state }) => state.speed, (value) => ({ speed: speedOf(value) })],
  resizemode: [({ state }) => state.resizeMode, (value) => ({ resizeMode: oneOf(RESIZE_MODES, value) })],
  stretchfactor: [
    ({ state }) => ({ tuple: state.stretch }),
    (value) => ({ stretch: pointOf(isList(value) ? value : [value, value]) }),
  ],
  shearfactor: [({ state }) => state.shear, (value) => ({ shear: numberOf(value) })],
  outline: [({ state }) => state.outline, (value) => ({ outline: numberOf(value) })],
  tilt: [({ state }) => state.tilt, (value) => ({ tilt: numberOf(value) })],
};

function setPen(turtle: Turtle, all: Given, ...each: Given[]): void {
  const given: Named = recordOf(all).fields ?? {};
  const changes = Object.entries(PEN).map(([key, [, set]], at) => {
    const value = each[at] ?? given[key];
    return value === undefined || value === null ? {} : set(value, turtle);
  });
  turtle.set(Object.assign({}, ...changes));
}

export const PEN_METHODS: Methods<Turtle> = {
  "pendown pd down": does("", (turtle) => turtle.set({ isDown: true })),
  "penup pu up": does("", (turtle) => turtle.set({ isDown: false })),
  isdown: gives("", ({ state }) => state.isDown),
  "pensize width": setting(
    "width?",
    ({ state }) => state.width,
    (turtle, width) => turtle.set({ width: widthOf(width) }),
  ),
  speed: setting(
    "speed?",
    ({ state }) => state.speed,
    (turtle, speed) => turtle.set({ speed: speedOf(speed) }),
  ),
  pencolor: setting(
    "...",
    (turtle) => replyOf(turtle, "pen"),
    (turtle, ...args) => turtle.set({ pen: colour(turtle, ...args) }),
  ),
  fillcolor: setting(
    "...",
    (turtle) => replyOf(turtle, "fill"),
    (turtle, ...args) => turtle.set({ fill: colour(turtle, ...args) }),
  ),
  color: setting(
    "...",
    (turtle) => ({ tuple: [replyOf(turtle, "pen"), replyOf(turtle, "fill")] }),
    (turtle, ...args) => {
      const [pen, fill = pen] =
        args.length === 2 ? args.map((arg) => colour(turtle, arg)) : [colour(turtle, ...args)];
      turtle.set({ pen, fill });
    },
  ),
  pen: setting(
    ["pen", ...Object.keys(PEN)].map((key) => `${key}?`).join(" "),
    (turtle) => ({
      fields: Object.fromEntries(Object.entries(PEN).map(([key, [get]]) => [key, get(turtle)])),
    }),
    setPen,
  ),
  "showturtle st": does("", (turtle) => turtle.set({ isShown: true })),
  "hideturtle ht": does("", (turtle) => turtle.set({ isShown: false })),
  isvisible: gives("", ({ state }) => state.isShown),
  shape: setting(
    "name?",
    ({ state }) => state.shape,
    (turtle, shape) => {
      if (typeof shape !== "string" || !turtle.world.outlines.has(shape))
        throw new TurtleFault("value", shape);
      turtle.set({ shape });
    },
  ),
  resizemode: setting(
    "rmode?",
    ({ state }) => state.resizeMode,
    (turtle, mode) => turtle.set({ resizeMode: oneOf(RESIZE_MODES, mode) }),
  ),
  "shapesize turtlesize": setting(
    "stretch_wid? stretch_len? outline?",
    ({ state }) => ({ tuple: [...state.stretch, state.outline] }),
    (turtle, across, along, edge) => {
      const { stretch: before, outline } = turtle.state;
      const stretch = pointOf(across ?? before[0], along ?? across ?? before[1]);
      turtle.set({ resizeMode: "user", stretch, outline: numberOf(edge ?? outline) });
    },
  ),
  shearfactor: setting(
    "shear?",
    ({ state }) => state.shear,
    (turtle, shear) => turtle.set({ resizeMode: "user", shear: numberOf(shear) }),
  ),
  tilt: does("angle", (turtle, angle) =>
    tiltTo(turtle, turtle.state.tilt + numberOf(angle) * tiltUnit(turtle)),
  ),
  "tiltangle settiltangle": setting(
    "angle?",
    (turtle) => ({ real: (turtle.state.tilt / tiltUnit(turtle) + turtle.fullCircle) % turtle.fullCircle }),
    (turtle, angle) => tiltTo(turtle, numberOf(angle) * tiltUnit(turtle)),
  ),
  get_shapepoly: gives("", (turtle) => pointsReply(turtle.corners())),
};
