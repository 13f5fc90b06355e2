// Whether two drawings cover the same lines, whatever their order, direction or number of pieces.
import type { Segment } from "../../turtle/effect.ts";

/** In the turtle's units: less than a pen is wide, and more than any rounding. */
export const TOLERANCE = 0.5;

/** As far as rounding each length to a whole number puts a line out. */
export const NEARLY = 2;

export const lengthOf = ([x, y, toX, toY]: Segment): number => Math.hypot(toX - x, toY - y);

/** The stretches of a line, as distances from its start, along which one of the others lies. */
function coveredParts(line: Segment, others: readonly Segment[], within: number): [number, number][] {
  const [x, y, toX, toY] = line;
  const length = lengthOf(line);
  const [dx, dy] = [(toX - x) / length, (toY - y) / length];
  const parts: [number, number][] = [];
  for (const other of others) {
    const along = (other[0] - x) * dx + (other[1] - y) * dy;
    const toAlong = (other[2] - x) * dx + (other[3] - y) * dy;
    const from = Math.max(-within, Math.min(along, toAlong));
    const to = Math.min(length + within, Math.max(along, toAlong));
    if (from >= to) continue;
    const aside = (other[1] - y) * dx - (other[0] - x) * dy;
    const slope = ((other[3] - y) * dx - (other[2] - x) * dy - aside) / (toAlong - along);
    const isNear = (at: number): boolean => Math.abs(aside + (at - along) * slope) <= within;
    if (isNear(from) && isNear(to)) parts.push([from - within, to + within]);
  }
  return parts.sort(([one], [other]) => one - other);
}

/** The parts of a line that none of the others covers. */
export function uncovered(line: Segment, others: readonly Segment[], within = TOLERANCE): Segment[] {
  const [x, y, toX, toY] = line;
  const length = lengthOf(line);
  const at = (distance: number): [number, number] => [
    x + ((toX - x) * distance) / length,
    y + ((toY - y) * distance) / length,
  ];
  const gaps: Segment[] = [];
  let reached = 0;
  for (const [from, to] of length > 1e-6
    ? [...coveredParts(line, others, within), [length, length] as const]
    : []) {
    if (from > reached + 1e-6) gaps.push([...at(reached), ...at(from)]);
    reached = Math.max(reached, to);
  }
  return gaps;
}

export const isSameDrawing = (
  one: readonly Segment[],
  other: readonly Segment[],
  within = TOLERANCE,
): boolean =>
  one.every((line) => uncovered(line, other, within).length === 0) &&
  other.every((line) => uncovered(line, one, within).length === 0);
