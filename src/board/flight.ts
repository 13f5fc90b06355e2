import type { Point } from "./geometry.ts";

/** A corner of a disk's path, with the fraction of the way at which it is reached. */
export interface Waypoint extends Point {
  readonly offset: number;
}

/** Up, across and down: sideways travel happens only at `cruise`, so no disk passes through a peg. */
export function flightPath(from: Point, to: Point, cruise: number): Waypoint[] {
  const corners = from.x === to.x ? [from, to] : [from, { x: from.x, y: cruise }, { x: to.x, y: cruise }, to];
  let travelled = 0;
  const reached = corners.map((corner, index) => {
    const previous = corners[index - 1] ?? corner;
    travelled += Math.abs(corner.x - previous.x) + Math.abs(corner.y - previous.y);
    return { x: corner.x, y: corner.y, offset: travelled };
  });
  return reached.map((corner) => ({ ...corner, offset: corner.offset / (travelled || 1) }));
}

export function pointAlong(path: readonly Waypoint[], progress: number): Point {
  const index = path.findIndex((corner) => corner.offset > progress);
  const [from, to] = [path[index - 1], path[index]];
  if (!from || !to) return path[path.length - 1] as Point;
  const part = (progress - from.offset) / (to.offset - from.offset);
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}
