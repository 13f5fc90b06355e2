import { type Given, isAbsent, numberOf, pointOf, positive, recordOf, TurtleFault } from "../given.ts";
import type { Turtle } from "../world.ts";
import { beginFill, endFill } from "./marks.ts";
import { does, gives, type Methods } from "./method.ts";

const modulo = (value: number, whole: number): number => ((value % whole) + whole) % whole;

/** A direction as the turtle counts it. In Logo's mode that is clockwise from up. */
function angleOf({ fullCircle, world }: Turtle, dx: number, dy: number): number {
  const degrees = Number(((Math.atan2(dy, dx) * 180) / Math.PI).toFixed(10));
  const own = (degrees < 0 ? degrees + 360 : degrees) / (360 / fullCircle);
  const angle = world.mode === "logo" ? fullCircle / 4 - own : own;
  return angle < 0 ? angle + fullCircle : (angle % fullCircle) + 0;
}

const headingOf = (turtle: Turtle): number => angleOf(turtle, turtle.state.dx, turtle.state.dy);

function turn(turtle: Turtle, angle: number): void {
  turtle.remember();
  turtle.rotate(angle * (360 / turtle.fullCircle));
  turtle.show();
}

function face(turtle: Turtle, heading: number): void {
  const { fullCircle: whole, world } = turtle;
  const angle = (heading - headingOf(turtle)) * (world.mode === "logo" ? -1 : 1);
  turn(turtle, modulo(angle + whole / 2, whole) - whole / 2);
}

const goTo = (turtle: Turtle, x: number, y: number): void => turtle.travel((to) => to(x, y));

function advance(turtle: Turtle, distance: number): void {
  const { x, y, dx, dy } = turtle.state;
  goTo(turtle, x + dx * distance, y + dy * distance);
}

/** A circle is a regular polygon, with as many sides as Python gives it. */
function circle(turtle: Turtle, size: Given, extent?: Given, steps?: Given): void {
  const { fullCircle, state } = turtle;
  const [radius, angle] = [numberOf(size), numberOf(extent ?? fullCircle)];
  const usual = 1 + Math.trunc(Math.min(11 + Math.abs(radius) / 6, 59) * (Math.abs(angle) / fullCircle));
  const sides = positive(steps ?? usual);
  if (!Number.isInteger(sides)) throw new TurtleFault("value", steps);
  if (sides > turtle.world.mostStrokes) throw new TurtleFault("room");
  const corner = (angle / sides) * (360 / fullCircle) * (radius < 0 ? -1 : 1);
  const side = 2 * radius * Math.sin((corner / 2) * (Math.PI / 180));
  turtle.travel((to) => {
    turtle.rotate(corner / 2);
    for (let done = 0; done < sides; done++) {
      to(state.x + state.dx * side, state.y + state.dy * side);
      turtle.rotate(corner);
    }
    turtle.rotate(-corner / 2);
  });
}

/** Unless the gap is to be filled, a fill ends before the jump and another begins after it. */
function teleport(turtle: Turtle, x: Given, y: Given, fillsGap: Given): void {
  const { state } = turtle;
  const refills = turtle.filling && !fillsGap;
  if (refills) endFill(turtle);
  [state.x, state.y] = [numberOf(x ?? state.x), numberOf(y ?? state.y)];
  turtle.show();
  if (refills) beginFill(turtle);
}

/** The way to a point or to another turtle. */
function wayTo({ state, world }: Turtle, x: Given, y: Given): [number, number] {
  const { turtle } = recordOf(x);
  const other = isAbsent(turtle) ? undefined : world.turtle(turtle).state;
  const [toX, toY] = other ? [other.x, other.y] : pointOf(x, y);
  return [toX - state.x, toY - state.y];
}

export const MOVING: Methods<Turtle> = {
  "forward fd": does("distance", (turtle, distance) => advance(turtle, numberOf(distance))),
  "back bk backward": does("distance", (turtle, distance) => advance(turtle, -numberOf(distance))),
  "left lt": does("angle", (turtle, angle) => turn(turtle, numberOf(angle))),
  "right rt": does("angle", (turtle, angle) => turn(turtle, -numberOf(angle))),
  "goto setpos setposition": does("x y?", (turtle, x, y) => goTo(turtle, ...pointOf(x, y))),
  setx: does("x", (turtle, x) => goTo(turtle, numberOf(x), turtle.state.y)),
  sety: does("y", (turtle, y) => goTo(turtle, turtle.state.x, numberOf(y))),
  teleport: does("x? y? fill_gap?", teleport),
  "setheading seth": does("to_angle", (turtle, angle) => face(turtle, numberOf(angle))),
  home: does("", (turtle) => {
    goTo(turtle, 0, 0);
    face(turtle, 0);
  }),
  circle: does("radius extent? steps?", circle),
  "position pos": gives("", ({ state: { x, y } }) => ({ point: [x, y] })),
  xcor: gives("", ({ state }) => ({ real: state.x })),
  ycor: gives("", ({ state }) => ({ real: state.y })),
  heading: gives("", (turtle) => ({ real: headingOf(turtle) })),
  towards: gives("x y?", (turtle, x, y) => ({ real: angleOf(turtle, ...wayTo(turtle, x, y)) })),
  distance: gives("x y?", (turtle, x, y) => ({ real: Math.hypot(...wayTo(turtle, x, y)) })),
  degrees: does("fullcircle?", (turtle, whole) => {
    turtle.fullCircle = positive(whole ?? 360);
  }),
  radians: does("", (turtle) => {
    turtle.fullCircle = 2 * Math.PI;
  }),
};
