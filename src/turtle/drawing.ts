// A drawing through time: the fold of a turtle's effects. `count` is how many of them have happened.
import { lastIndexWhere } from "../trace/search.ts";
import {
  LINE_HEIGHT,
  type Paper,
  PLAIN_PAPER,
  type Segment,
  type Shape,
  strokesIn,
  type TurtleEffect,
  textWidth,
} from "./effect.ts";

/** A shape shows while `count` is above `made`, and not above `erased`. */
export interface Mark {
  readonly shape: Shape;
  readonly made: number;
  erased: number;
}

export type Bounds = readonly [left: number, bottom: number, right: number, top: number];

export const showsAt = ({ made, erased }: Mark, count: number): boolean => made < count && count <= erased;

/** Undefined where there are no points. */
export function boundsOf<Item>(
  items: readonly Item[],
  pointsOf: (item: Item) => readonly number[],
): Bounds | undefined {
  let left = Infinity;
  let bottom = Infinity;
  let right = -Infinity;
  let top = -Infinity;
  for (const item of items) {
    const points = pointsOf(item);
    for (let at = 0; at < points.length; at += 2) {
      const x = points[at] as number;
      const y = points[at + 1] as number;
      if (x < left) left = x;
      if (x > right) right = x;
      if (y < bottom) bottom = y;
      if (y > top) top = y;
    }
  }
  return left > right ? undefined : [left, bottom, right, top];
}

const pointsIn = ({ points }: Shape): readonly number[] => points;

/** The room that a shape takes, in pixels, with its width or its letters. */
export function extentOf(shape: Shape, { scale }: Paper): Bounds {
  // By index, since taking lists apart is slow until the code is warm, and the first paint does this for each stroke.
  const bounds = boundsOf([shape], pointsIn) ?? [0, 0, 0, 0];
  const x = bounds[0] * scale[0];
  const y = bounds[1] * scale[1];
  const toX = bounds[2] * scale[0];
  const toY = bounds[3] * scale[1];
  if (shape.kind === "text") {
    const width = textWidth(shape);
    const start = x - width * { left: 0, center: 0.5, right: 1 }[shape.align];
    return [start, y, start + width, y + shape.lines.length * shape.font.pixels * LINE_HEIGHT];
  }
  const edge = Math.abs(shape.width) / 2;
  return [Math.min(x, toX) - edge, Math.min(y, toY) - edge, Math.max(x, toX) + edge, Math.max(y, toY) + edge];
}

export const segmentsOf = (shape: Shape): Segment[] =>
  Array.from(
    { length: strokesIn(shape) },
    (_, at) => shape.points.slice(2 * at, 2 * at + 4) as unknown as Segment,
  );

/** Lines that are counted together, so that no step has to look at them all. */
const STRETCH = 256;

interface Tally {
  readonly strokes: number;
  readonly bounds: Bounds | undefined;
}

const tallyOf = (marks: readonly Mark[]): Tally => ({
  strokes: marks.reduce((sum, { shape }) => sum + strokesIn(shape), 0),
  bounds: boundsOf(marks, ({ shape }) => shape.points),
});

/** Some marks, with the counts at which all of them show, and those at which some may. */
export interface Stretch {
  readonly marks: readonly Mark[];
  readonly firstMade: number;
  readonly lastMade: number;
  readonly firstErased: number;
}

export const stretchesOf = (marks: readonly Mark[], size: number): Stretch[] =>
  Array.from({ length: Math.ceil(marks.length / size) }, (_, at) => {
    const own = marks.slice(at * size, (at + 1) * size);
    const made = own.map((mark) => mark.made);
    return {
      marks: own,
      firstMade: Math.min(...made),
      lastMade: Math.max(...made),
      firstErased: Math.min(...own.map((mark) => mark.erased)),
    };
  });

export const isWholeAt = ({ lastMade, firstErased }: Stretch, count: number): boolean =>
  lastMade < count && count <= firstErased;

export class Drawing {
  /** From the lowest on the page to the highest. */
  readonly marks: readonly Mark[];
  /** The scale is the last that was set, so that the picture keeps its place. */
  readonly paper: Paper;
  private readonly ofTurtle = new Map<number, number[]>();
  private readonly papers: number[] = [];
  private readonly lines: readonly (Stretch & Tally)[];

  constructor(readonly effects: readonly TurtleEffect[]) {
    const marks: Mark[] = [];
    const heights = new Map<Mark, number>();
    for (const [made, { turtle, shape, erases = [], paper }] of effects.entries()) {
      if (shape) marks.push({ shape, made, erased: Infinity });
      if (shape?.kind === "polygon" && shape.under !== undefined)
        heights.set(marks[marks.length - 1] as Mark, (marks[shape.under]?.made ?? made) - 0.5);
      for (const mark of erases) Object.assign(marks[mark] ?? {}, { erased: made });
      const own = paper ? this.papers : (this.ofTurtle.get(turtle) ?? []);
      if (own.push(made) === 1 && !paper) this.ofTurtle.set(turtle, own);
    }
    const heightOf = (mark: Mark): number => heights.get(mark) ?? mark.made;
    this.marks = heights.size > 0 ? marks.sort((one, other) => heightOf(one) - heightOf(other)) : marks;
    this.paper = this.paperAt(effects.length);
    const lines = marks.filter(({ shape }) => shape.kind === "line");
    this.lines = stretchesOf(lines, STRETCH).map((stretch) => ({ ...stretch, ...tallyOf(stretch.marks) }));
  }

  marksAt(count: number): Mark[] {
    return this.marks.filter((mark) => showsAt(mark, count));
  }

  paperAt(count: number): Paper {
    return this.lastOf(this.papers, count)?.paper ?? PLAIN_PAPER;
  }

  /** Each turtle that has come by then, as it stands. */
  turtlesAt(count: number): TurtleEffect[] {
    return [...this.ofTurtle.values()].flatMap((own) => this.lastOf(own, count) ?? []);
  }

  /** The straight moves with the pen down that are on the page, and the bounds of their ends. */
  strokesAt(count: number): Tally {
    const tallies = this.lines
      .filter(({ firstMade }) => firstMade < count)
      .map((stretch) =>
        isWholeAt(stretch, count) ? stretch : tallyOf(stretch.marks.filter((mark) => showsAt(mark, count))),
      );
    return {
      strokes: tallies.reduce((sum, { strokes }) => sum + strokes, 0),
      bounds: boundsOf(tallies, ({ bounds }) => bounds ?? []),
    };
  }

  private lastOf(places: readonly number[], count: number): TurtleEffect | undefined {
    return this.effects[places[lastIndexWhere(places, (at) => at < count)] ?? -1];
  }
}
