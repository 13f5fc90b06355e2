// Where a drawing lies in a pane or a file. The pane's y runs downwards.
import { type Bounds, boundsOf, type Drawing, extentOf } from "../../turtle/drawing.ts";
import type { Guides } from "../../turtle/effect.ts";

export interface Frame {
  /** Where the origin is. */
  readonly x: number;
  readonly y: number;
  /** Pixels of the pane to one of the turtle's own screen. Pens and letters grow by this. */
  readonly size: number;
  /** How much of `size` comes from zooming. */
  readonly zoom: number;
  /** The paper's own scale. */
  readonly scale: readonly [number, number];
}

export const xIn = ({ x, size, scale }: Frame, across: number): number => x + across * scale[0] * size;
export const yIn = ({ y, size, scale }: Frame, up: number): number => y - up * scale[1] * size;

/** A small drawing is enlarged no further than this to fit. */
const LARGEST_FIT = 4;

/** All that is ever drawn, so that the picture keeps its place as it grows. */
export function roomOf({ marks, effects, paper }: Drawing, guides?: Guides): Bounds {
  const [across, up] = paper.scale;
  const target = boundsOf(guides?.target ?? [], (line) => line);
  const room = boundsOf(
    [target, boundsOf(marks, ({ shape }) => extentOf(shape, paper))],
    (bounds) => bounds ?? [],
  );
  const walked = (): Bounds | undefined => boundsOf(effects, ({ x, y }) => [x * across, y * up]);
  const bodies = boundsOf(effects, ({ x, y, look: { body } }) => {
    const reach = body ? Math.max(0, ...body.points.map(Math.abs)) : 0;
    return reach ? [x * across - reach, y * up - reach, x * across + reach, y * up + reach] : [];
  });
  return (room && boundsOf([room, bodies], (bounds) => bounds ?? [])) ?? bodies ?? walked() ?? [0, 0, 0, 0];
}

export function fitted(
  [left, bottom, right, top]: Bounds,
  { paper }: Drawing,
  width: number,
  height: number,
  margin: number,
): Frame {
  const [across, up] = [Math.max(1, width - 2 * margin), Math.max(1, height - 2 * margin)];
  const size = Math.min(
    across / (right - left),
    up / (top - bottom),
    right - left > 20 || top - bottom > 20 ? LARGEST_FIT : 20,
  );
  return {
    x: width / 2 - ((left + right) / 2) * size,
    y: height / 2 + ((bottom + top) / 2) * size,
    size,
    zoom: 1,
    scale: paper.scale,
  };
}

/** Enlarges about the pane's corner, and then shifts. */
export interface Zoom {
  readonly by: number;
  readonly x: number;
  readonly y: number;
}

export const NO_ZOOM: Zoom = { by: 1, x: 0, y: 0 };

export const zoomed = (frame: Frame, { by, x, y }: Zoom): Frame => ({
  ...frame,
  x: frame.x * by + x,
  y: frame.y * by + y,
  size: frame.size * by,
  zoom: frame.zoom * by,
});

/** No pen is thinner than a pixel, however small the picture. Zooming leaves the finest as it is, to part close lines. */
export const penWidth = ({ size, zoom }: Frame, width: number): number =>
  Math.max(1, (width * size) / (width <= 1 ? zoom : 1));
