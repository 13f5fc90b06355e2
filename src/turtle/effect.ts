// What a turtle does to the picture. Lengths are in the turtle's units, with y upwards. A colour is `#rrggbb`, or "" for none.
import { lettersWide } from "../trace/names.ts";

/** `points` are x and y in turn. */
export type Shape =
  | {
      readonly kind: "line";
      readonly points: readonly number[];
      readonly pen: string;
      readonly width: number;
    }
  | { readonly kind: "dot"; readonly points: readonly number[]; readonly pen: string; readonly width: number }
  | Polygon
  | Text;

/** A fill or a stamp. */
export interface Polygon {
  readonly kind: "polygon";
  readonly points: readonly number[];
  readonly pen: string;
  readonly width: number;
  readonly fill: string;
  /** It lies under this shape and the later ones, as a fill does under its outline. Shapes are numbered from 0. */
  readonly under?: number;
}

export interface Text {
  readonly kind: "text";
  /** Its foot. */
  readonly points: readonly number[];
  readonly pen: string;
  readonly lines: readonly string[];
  readonly align: "left" | "center" | "right";
  readonly font: Font;
}

export interface Font {
  readonly family: string;
  readonly pixels: number;
  readonly isBold: boolean;
  readonly isItalic: boolean;
}

export interface Look {
  readonly isShown: boolean;
  /** For a turtle that is itself part of the picture, such as a square. It lies at the origin, facing right. */
  readonly body?: Polygon;
}

export interface Paper {
  /** Absent until the program chooses one. */
  readonly colour?: string;
  /** Pixels to a unit, across and up. */
  readonly scale: readonly [number, number];
}

export const PLAIN_PAPER: Paper = { scale: [1, 1] };

export interface Pose {
  readonly x: number;
  readonly y: number;
  /** In degrees, counterclockwise from the right. */
  readonly heading: number;
}

/** One turtle as it stands afterwards, and what else has changed. */
export interface TurtleEffect extends Pose {
  readonly name: "turtle";
  readonly turtle: number;
  readonly look: Look;
  readonly shape?: Shape;
  readonly erases?: readonly number[];
  readonly paper?: Paper;
}

/** The straight moves that a shape was drawn with. */
export const strokesIn = (shape: Shape): number => (shape.kind === "line" ? shape.points.length / 2 - 1 : 0);

export const LINE_HEIGHT = 1.2;

/** In pixels. No font is at hand where a program runs, so this is an estimate. */
export const textWidth = ({ lines, font }: Pick<Text, "lines" | "font">): number =>
  lines.reduce((widest, line) => Math.max(widest, lettersWide(line)), 0) * font.pixels * 0.58;

/** In an effect that only changes the paper. */
export const NO_TURTLE = -1;

export const mapPoints = (
  points: readonly number[],
  to: (x: number, y: number) => readonly [number, number],
): number[] => points.flatMap((x, at) => (at % 2 ? [] : to(x, points[at + 1] as number)));

/** A turtle's body where it stands. Its size is in pixels, whatever the paper's scale. */
export function bodyAt(body: Polygon, { x, y, heading }: Pose, { scale: [across, up] }: Paper): Polygon {
  const radians = (heading * Math.PI) / 180;
  const seen = Math.atan2(Math.sin(radians) * up, Math.cos(radians) * across);
  const [cos, sin] = [Math.cos(seen), Math.sin(seen)];
  return {
    ...body,
    points: mapPoints(body.points, (u, v) => [
      x + (u * cos - v * sin) / across,
      y + (u * sin + v * cos) / up,
    ]),
  };
}

/** A straight line: x and y of one end, and of the other. */
export type Segment = readonly [number, number, number, number];

/** What a task shows with a drawing. An extra line has the place of its effect. */
export interface Guides {
  readonly target: readonly Segment[];
  readonly missing?: readonly Segment[];
  readonly extra?: readonly { readonly line: Segment; readonly made: number }[];
}
