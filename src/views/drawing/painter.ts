import {
  boundsOf,
  type Drawing,
  extentOf,
  isWholeAt,
  type Mark,
  type Stretch,
  showsAt,
  stretchesOf,
} from "../../turtle/drawing.ts";
import { type Font, LINE_HEIGHT, type Shape } from "../../turtle/effect.ts";
import { type Frame, penWidth, xIn, yIn } from "./frame.ts";
import type { Ink } from "./inks.ts";

/** A step draws at most two tiles stroke by stroke, and copies the others. */
const [POINTS_A_TILE, MOST_TILES] = [1500, 28];
/** A long path takes longer to draw than its parts do. */
const LONGEST_PATH = 64;
/** What lies outside the running call fades by this much. */
const FADE = 0.62;
const [HALO, HALO_WIDTH, MOST_HALOS] = ["#f2b632", 5, 64];
/** Work is counted in pixels of hairline, and not timed, because a browser puts off the real painting. */
const [WORK_A_TURN, WORK_A_POINT, WIDE_PEN_WORK] = [3_000_000, 10, 10];
/** With more pixels of line than this, the finest pen is a hairline. */
const MOST_WIDE_PIXELS = 1_000_000;
/** What a zoom puts outside the canvas is not painted. */
const LONGEST_SEEN = 2000;

export const familyOf = ({ family }: Font): string => `"${family}", sans-serif`;

type Context = CanvasRenderingContext2D;

/** It pauses after each turn's work, so that the page can answer. */
export type Painting<Result = void> = Generator<void, Result, void>;

/** About how many pixels a pen passes on its way through a shape. */
function pixelsOf({ points }: Shape, { size, scale }: Frame): number {
  let pixels = WORK_A_POINT;
  for (let at = 2; at < points.length; at += 2) {
    const across = Math.abs(((points[at] as number) - (points[at - 2] as number)) * scale[0]);
    const up = Math.abs(((points[at + 1] as number) - (points[at - 1] as number)) * scale[1]);
    pixels += Math.min(LONGEST_SEEN, Math.max(1, Math.max(across, up) * size));
  }
  return pixels;
}

/** A stretch of marks, painted once, and where it lies in the canvas's own pixels. */
interface Tile {
  readonly canvas: HTMLCanvasElement;
  readonly x: number;
  readonly y: number;
  /** What is left of painting it. A later step goes on where an earlier one left off. */
  readonly rest: Painting;
}

/** Paints one drawing in one frame and one ink, at any moment. */
export class Painter {
  private readonly stretches: readonly Stretch[];
  private readonly tiles = new Map<Stretch, Tile | undefined>();
  private readonly isHeavy: boolean;
  private work = 0;

  /** `ratio` is the canvas's pixels to one of the pane. */
  constructor(
    private readonly drawing: Drawing,
    private readonly frame: Frame,
    private readonly ratio: number,
    private readonly ink: Ink,
  ) {
    const { marks } = drawing;
    const points = marks.reduce((sum, { shape }) => sum + shape.points.length, 0);
    this.isHeavy =
      marks.reduce((sum, { shape }) => sum + pixelsOf(shape, frame), 0) * ratio > MOST_WIDE_PIXELS;
    this.stretches = stretchesOf(
      marks,
      Math.max(1, Math.ceil(marks.length / Math.min(MOST_TILES, points / POINTS_A_TILE))) || 1,
    );
  }

  /** Whether painting it anew takes more than a moment. */
  get isLarge(): boolean {
    return this.stretches.length > 4;
  }

  /** The picture after `count` effects. Those from `lit` on stand out. */
  *paint(context: Context, count: number, lit: number): Painting {
    const { width, height } = context.canvas;
    this.work = 0;
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    if (yield* this.paintBetween(context, 0, lit, count)) {
      context.save();
      context.resetTransform();
      Object.assign(context, {
        globalCompositeOperation: "destination-out",
        fillStyle: `rgba(0,0,0,${FADE})`,
      });
      context.fillRect(0, 0, width, height);
      context.restore();
      if (count - lit < 4 * MOST_HALOS) yield* this.paintHalos(context, lit, count);
    }
    yield* this.paintBetween(context, lit, count, count);
  }

  /** A few thin strokes would be lost among the others. */
  private *paintHalos(context: Context, lit: number, count: number): Painting {
    const near = this.stretches.filter(({ firstMade, lastMade }) => firstMade < count && lastMade >= lit);
    const marks = near.flatMap((stretch) =>
      stretch.marks.filter((mark) => mark.made >= lit && showsAt(mark, count)),
    );
    const halos = marks.filter(({ shape }) => shape.kind === "line" || shape.kind === "dot");
    if (halos.length <= MOST_HALOS) yield* this.draw(context, halos, 0, 0, () => HALO, HALO_WIDTH);
  }

  /** Says whether there was anything to paint. */
  private *paintBetween(context: Context, from: number, to: number, count: number): Painting<boolean> {
    let hasPainted = false;
    for (const stretch of this.stretches) {
      const { marks, firstMade, lastMade } = stretch;
      if (firstMade >= to || lastMade < from || from >= to) continue;
      const isKept =
        this.stretches.length > 1 && isWholeAt(stretch, count) && firstMade >= from && lastMade < to;
      const shown = isKept
        ? marks
        : marks.filter((mark) => mark.made >= from && mark.made < to && showsAt(mark, count));
      hasPainted ||= shown.length > 0;
      const tile = isKept && this.tileOf(stretch, context.canvas);
      while (tile && !tile.rest.next().done) {
        // Reading a pixel has the browser paint now, and not save it all up for the copy.
        tile.canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
        yield;
      }
      context.resetTransform();
      if (tile) context.drawImage(tile.canvas, tile.x, tile.y);
      else if (!isKept) yield* this.draw(context, shown, 0, 0, this.ink);
    }
    return hasPainted;
  }

  /** Undefined where it lies outside the canvas. */
  private tileOf(stretch: Stretch, { width, height }: HTMLCanvasElement): Tile | undefined {
    if (this.tiles.has(stretch)) return this.tiles.get(stretch);
    const { frame, ratio, drawing } = this;
    const [left = 0, bottom = 0, right = 0, top = 0] =
      boundsOf(stretch.marks, ({ shape }) => extentOf(shape, drawing.paper)) ?? [];
    // The width of a text is only an estimate.
    const margin = stretch.marks.some(({ shape }) => shape.kind === "text") ? Infinity : 2 * ratio;
    const x = Math.floor(Math.max(0, (frame.x + left * frame.size) * ratio - margin));
    const y = Math.floor(Math.max(0, (frame.y - top * frame.size) * ratio - margin));
    const size = {
      width: Math.ceil(Math.min(width, (frame.x + right * frame.size) * ratio + margin) - x),
      height: Math.ceil(Math.min(height, (frame.y - bottom * frame.size) * ratio + margin) - y),
    };
    const canvas =
      size.width > 0 && size.height > 0 ? Object.assign(document.createElement("canvas"), size) : undefined;
    const tile = canvas && {
      canvas,
      x,
      y,
      rest: this.draw(canvas.getContext("2d") as Context, stretch.marks, x, y, this.ink),
    };
    this.tiles.set(stretch, tile);
    return tile;
  }

  /** A line of one of the canvas's own pixels is painted many times faster than a wider one. */
  private widthOf(shape: Shape): number {
    if (shape.kind === "text") return 0;
    const width = penWidth(this.frame, shape.width);
    return this.isHeavy && shape.kind === "line" && (shape.width <= 1 || width === 1)
      ? 1 / this.ratio
      : width;
  }

  /** Lines of one colour and width that follow each other are one path. */
  private *draw(
    context: Context,
    marks: readonly Mark[],
    x: number,
    y: number,
    ink: Ink,
    wider = 0,
  ): Painting {
    const { frame, ratio } = this;
    context.setTransform(ratio, 0, 0, ratio, -x, -y);
    Object.assign(context, { lineCap: "round", lineJoin: "round", textBaseline: "bottom" });
    let [pen, width, length] = ["", 0, 0];
    function finish(): void {
      if (length > 0) context.stroke();
      context.beginPath();
      length = 0;
    }
    context.beginPath();
    for (const mark of marks) {
      if (this.work > WORK_A_TURN) {
        finish();
        yield;
        this.work = 0;
      }
      const { shape } = mark;
      const { points } = shape;
      const colour = shape.pen && ink(shape.pen, mark);
      const own = this.widthOf(shape) + wider;
      const isHairline = shape.kind === "line" && own * ratio <= 1;
      this.work += (pixelsOf(shape, frame) + own) * ratio * (isHairline ? 1 : WIDE_PEN_WORK);
      if (shape.kind !== "line" || colour !== pen || own !== width || length > LONGEST_PATH) {
        finish();
        [pen, width] = [colour, own];
        context.strokeStyle = colour || "transparent";
        context.lineWidth = own;
      }
      const [startX, startY] = [xIn(frame, points[0] as number), yIn(frame, points[1] as number)];
      if (shape.kind === "text") {
        const { font, lines, align } = shape;
        const pixels = font.pixels * frame.size;
        context.font = `${font.isItalic ? "italic " : ""}${font.isBold ? "bold " : ""}${pixels}px ${familyOf(font)}`;
        Object.assign(context, { fillStyle: colour || "transparent", textAlign: align });
        for (const [row, line] of lines.entries())
          context.fillText(line, startX, startY - (lines.length - 1 - row) * pixels * LINE_HEIGHT);
        continue;
      }
      context.moveTo(startX, startY);
      // A line of no length would be left out.
      if (shape.kind === "dot") context.lineTo(startX + 0.01, startY);
      for (let at = 2; at < points.length; at += 2)
        context.lineTo(xIn(frame, points[at] as number), yIn(frame, points[at + 1] as number));
      if (shape.kind === "polygon") {
        context.closePath();
        context.fillStyle = shape.fill ? ink(shape.fill, mark) : "transparent";
        context.fill("evenodd");
      }
      length += shape.kind === "line" ? points.length / 2 : Infinity;
    }
    finish();
  }
}
