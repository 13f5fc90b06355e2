import { lastIndexWhere } from "../trace/search.ts";
import { BLACK, type Colour } from "./colours.ts";
import {
  type Look,
  mapPoints,
  NO_TURTLE,
  type Paper,
  PLAIN_PAPER,
  type Polygon,
  type Shape,
  strokesIn,
  type TurtleEffect,
} from "./effect.ts";
import { numberOf, TurtleFault } from "./given.ts";

/** All that `undo` brings back. */
export interface State {
  x: number;
  y: number;
  /** The way that it faces, one unit long. Turning this, as Python does, gives Python's own roundings. */
  dx: number;
  dy: number;
  isDown: boolean;
  isShown: boolean;
  pen: Colour;
  fill: Colour;
  width: number;
  speed: number;
  shape: string;
  resizeMode: "auto" | "user" | "noresize";
  stretch: readonly [across: number, along: number];
  outline: number;
  shear: number;
  /** In radians, clockwise. */
  tilt: number;
}

export const WHITE: Colour = { hex: "#ffffff", name: "white" };

type Writable<Type> = { -readonly [Key in keyof Type]: Type[Key] };

export type Mode = "standard" | "logo" | "world";

/** Corners as x and y in turn, for a turtle that faces up. */
const OUTLINES: Readonly<Record<string, readonly number[]>> = {
  arrow: [-10, 0, 10, 0, 0, 10],
  blank: [],
  circle: Array.from(
    { length: 40 },
    (_, at) => 10 * (at % 2 ? Math.sin : Math.cos)((at >> 1) * (Math.PI / 10)),
  ),
  classic: [0, 0, -5, -9, 0, -7, 5, -9],
  square: [10, -10, 10, 10, -10, 10, -10, -10],
  triangle: [10, -5.77, 0, 11.55, -10, -5.77],
  turtle: [
    ...[0, 16, 3, 13, 2, 9, 5, 7, 9, 10, 10, 7, 7, 4, 7, -2, 10, -6, 8, -8, 4, -5, 0, -9],
    ...[-4, -5, -8, -8, -10, -6, -7, -2, -7, 4, -10, 7, -9, 10, -5, 7, -2, 9, -3, 13],
  ],
};

/** These only point the way, so the screen draws its own turtle for them. */
const POINTERS = ["classic", "turtle"];
const [SHOWN, HIDDEN]: [Look, Look] = [{ isShown: true }, { isShown: false }];
/** So many letters of a text count as one stroke towards the limit. */
const LETTERS_A_STROKE = 20;

const startOf = (mode: Mode): Omit<State, "shape" | "resizeMode"> => ({
  ...{ x: 0, y: 0, dx: Number(mode !== "logo"), dy: Number(mode === "logo") },
  ...{ isDown: true, isShown: true, pen: BLACK, fill: BLACK, width: 1, speed: 3 },
  ...{ stretch: [1, 1], outline: 1, shear: 0, tilt: 0 },
});

/** The screen and its turtles. What they do gathers in `effects`. */
export class World {
  readonly turtles = new Map<number, Turtle>();
  readonly outlines = new Map(Object.entries(OUTLINES));
  effects: TurtleEffect[] = [];
  mode: Mode = "standard";
  colourMode = 1;
  background: Colour = WHITE;
  paper: Paper = PLAIN_PAPER;
  /** Settings that are only handed back. */
  readonly kept = { window: [960, 810], canvas: [400, 300], tracer: 1, delay: 10 };
  /** How many shapes there have been. */
  shapes = 0;
  private strokes = 0;

  /** `heading` is the way that a task has its turtles face at first. */
  constructor(
    readonly mostStrokes: number,
    private heading?: number,
  ) {}

  /** A turtle is made when it is first spoken to. */
  turtle(id: number): Turtle {
    const known = this.turtles.get(id);
    if (known) return known;
    const made = new Turtle(this, id);
    this.turtles.set(id, made);
    if (this.heading !== undefined) made.rotate(this.heading - made.degrees);
    return made;
  }

  /** An empty page, with every turtle at the origin and its pen down. Modes and colours stay as they were set. */
  begin(heading: number): void {
    [this.heading, this.shapes, this.strokes, this.effects] = [heading, 0, 0, []];
    for (const turtle of this.turtles.values()) {
      turtle.forget();
      Object.assign(turtle.state, { x: 0, y: 0, dx: 1, dy: 0, isDown: true });
      turtle.rotate(heading);
    }
    if (this.paper !== PLAIN_PAPER) this.setPaper({});
  }

  /** Gives the new shape's number. */
  count(shape: Shape): number {
    const letters = shape.kind === "text" ? shape.lines.join(" ").length : 0;
    this.strokes += strokesIn(shape) || 1 + Math.floor(letters / LETTERS_A_STROKE);
    if (this.strokes > this.mostStrokes) throw new TurtleFault("room");
    return this.shapes++;
  }

  setPaper(change: Partial<Paper>): void {
    this.paper = { ...this.paper, ...change };
    this.effects.push({
      name: "turtle",
      turtle: NO_TURTLE,
      x: 0,
      y: 0,
      heading: 0,
      look: HIDDEN,
      paper: this.paper,
    });
  }
}

export class Turtle {
  state: State;
  /** A whole turn, in its unit of angles. */
  fullCircle = 360;
  /** The numbers of its stamps that are on the page, in order. */
  stamps: number[] = [];
  /** False once the screen has been cleared of it. */
  isListed = true;
  /** It has done something since it was made, or since the screen was last cleared. */
  hasShown = false;
  filling: { readonly points: number[]; readonly under: number } | undefined;
  poly: { readonly points: number[]; isOpen: boolean } | undefined;
  undoRoom = 1000;
  /** Before each of its last actions: its state, and how many shapes the page had had. */
  private history: (readonly [State, number])[] = [];
  private look = SHOWN;
  /** The numbers of its shapes, in order. Cleared stamps stay among them, since taking one out would move the rest. */
  private shapes: number[] = [];
  private readonly cleared = new Set<number>();

  constructor(
    readonly world: World,
    readonly id: number,
  ) {
    this.state = { ...startOf(world.mode), shape: "classic", resizeMode: "noresize" };
  }

  get degrees(): number {
    return (Math.atan2(this.state.dy, this.state.dx) * 180) / Math.PI;
  }

  get undoable(): number {
    return Math.min(this.history.length, this.undoRoom);
  }

  /** Tells where it is now, with a shape that it has made or those that it has taken away. */
  show(shape?: Shape, erases?: readonly number[]): void {
    const { world, id: turtle, look, degrees: heading } = this;
    const { x, y } = this.state;
    if (shape) this.shapes.push(world.count(shape));
    const effect: Writable<TurtleEffect> = { name: "turtle", turtle, x, y, heading, look };
    if (shape) effect.shape = shape;
    if (erases) effect.erases = erases;
    world.effects.push(effect);
    this.hasShown = true;
  }

  remember(): void {
    if (this.history.length > 2 * this.undoRoom) this.history.splice(0, this.undoRoom + 1);
    this.history.push([{ ...this.state }, this.world.shapes]);
  }

  setUndoRoom(room: number): void {
    [this.undoRoom, this.history] = [room, []];
  }

  undo(): void {
    this.history.splice(0, this.history.length - this.undoable);
    const [state, shapes = 0] = this.history.pop() ?? [];
    if (!state) return;
    this.state = state;
    this.look = this.lookNow();
    this.show(undefined, this.takeFrom(shapes));
  }

  /** `from` is a place among its stamps. */
  clearStamps(from: number, count: number): void {
    const gone = this.stamps.splice(from, count);
    for (const stamp of gone) this.cleared.add(stamp);
    this.show(undefined, gone);
  }

  /** Goes from the page with all that it has drawn. It keeps its place and its pen, in case it is used again. */
  leave(): void {
    [this.look, this.isListed] = [HIDDEN, false];
    this.show(undefined, this.forget());
    [this.look, this.hasShown] = [this.lookNow(), false];
  }

  /** Lets go of all that it has drawn, and gives those shapes. */
  forget(): number[] {
    [this.history, this.filling] = [[], undefined];
    return this.takeFrom(0);
  }

  reset(): void {
    Object.assign(this.state, startOf(this.world.mode));
    this.look = this.lookNow();
    this.show(undefined, this.forget());
  }

  /** Changes its pen or its look. That is a step only if it shows. */
  set(change: Partial<State>): void {
    const keys = Object.keys(change) as (keyof State)[];
    if (keys.every((key) => JSON.stringify(change[key]) === JSON.stringify(this.state[key]))) return;
    this.remember();
    Object.assign(this.state, change);
    const [before, look] = [this.look, this.lookNow()];
    if (before === look || (look.body && JSON.stringify(before) === JSON.stringify(look))) return;
    this.look = look;
    this.show();
  }

  /** Counterclockwise. */
  rotate(degrees: number): void {
    const { state } = this;
    const radians = degrees * (Math.PI / 180);
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    [state.dx, state.dy] = [state.dx * cos - state.dy * sin, state.dy * cos + state.dx * sin];
  }

  /** Goes through some points as one action, and draws the way if its pen is down. */
  travel(walk: (to: (x: number, y: number) => void) => void): void {
    const { state, filling, poly } = this;
    const points = [state.x, state.y];
    this.remember();
    walk((x, y) => {
      [state.x, state.y] = [numberOf(x), numberOf(y)];
      for (const list of [points, filling?.points, poly?.isOpen ? poly.points : undefined]) list?.push(x, y);
    });
    this.show(state.isDown ? { kind: "line", points, pen: state.pen.hex, width: state.width } : undefined);
  }

  /** Its outline after stretching and tilting, facing up. */
  corners(): number[] {
    const { shape, resizeMode, width, stretch, shear, tilt } = this.state;
    const [isOwn, size] = [resizeMode === "user", resizeMode === "auto" ? Math.max(1, width / 5) : 1];
    const [across, along] = isOwn ? stretch : [size, size];
    const [cos, sin, slant] = isOwn ? [Math.cos(tilt), Math.sin(tilt), shear] : [1, 0, 0];
    return mapPoints(this.world.outlines.get(shape) ?? [], (x, y) => [
      across * cos * x + along * (slant * cos + sin) * y,
      -across * sin * x + along * (cos - slant * sin) * y,
    ]);
  }

  /** In pixels, at the origin and facing right. */
  body(): Polygon {
    const { pen, fill, resizeMode, width, outline } = this.state;
    const points = mapPoints(this.corners(), (x, y) => [y, -x]);
    return {
      kind: "polygon",
      points,
      pen: pen.hex,
      fill: fill.hex,
      width: { noresize: 1, auto: width, user: outline }[resizeMode],
    };
  }

  copyFrom(other: Turtle): void {
    [this.state, this.fullCircle, this.look] = [{ ...other.state }, other.fullCircle, other.look];
    this.filling = other.filling && { ...other.filling, points: [...other.filling.points] };
  }

  /** Lets go of its shapes from one number on, and gives those that were on the page. */
  private takeFrom(first: number): number[] {
    const cut = (list: number[]): number[] => list.splice(lastIndexWhere(list, (shape) => shape < first) + 1);
    cut(this.stamps);
    return cut(this.shapes).filter((shape) => !this.cleared.delete(shape));
  }

  private lookNow(): Look {
    const { isShown, shape } = this.state;
    return !isShown ? HIDDEN : POINTERS.includes(shape) ? SHOWN : { isShown, body: this.body() };
  }
}
