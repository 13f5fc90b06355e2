import { ALL_PEGS, PEGS, type Peg, type Position, pegOf } from "../puzzle/position.ts";

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Where things stand in a picture, in pixels. A disk's point is the middle of its underside. */
export interface Geometry {
  readonly width: number;
  readonly height: number;
  readonly pegs: readonly Peg[];
  readonly disks: number;
  /** How many disks can be carried above the pegs at once. */
  readonly headroom: number;
  readonly column: number;
  readonly diskHeight: number;
  readonly floor: number;
  readonly pegTop: number;
  /** A disk at this height is clear of every peg. */
  readonly cruise: number;
}

const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

export function geometryFor(
  width: number,
  height: number,
  disks: number,
  headroom: number,
  pegs = PEGS,
): Geometry {
  const column = width / pegs.length;
  const floor = height - clamp(Math.min(height, column) * 0.075, 3, 28);
  const gap = headroom > 0 ? clamp(height * 0.025, 2, 10) : 0;
  const room = Math.max(0, floor - 2.5 * gap);
  const diskHeight = Math.min(
    room / (Math.max(disks, 2) + 0.6 + headroom),
    column * (column > 180 ? 0.26 : 0.36),
  );
  const pegHeight = Math.min(room - headroom * diskHeight, Math.max(disks + 1.5, 5) * diskHeight);
  const pegTop = floor - pegHeight;
  return { width, height, pegs, disks, headroom, column, diskHeight, floor, pegTop, cruise: pegTop - gap };
}

export const pegX = ({ column }: Geometry, peg: Peg): number => (ALL_PEGS.indexOf(peg) + 0.5) * column;

export function diskWidth({ column, disks }: Geometry, disk: number): number {
  const smallest = disks <= 4 ? 0.42 : disks <= 10 ? 0.3 : 0.16;
  return column * (smallest + ((0.92 - smallest) * (disk - 1)) / Math.max(disks - 1, 2));
}

/** The peg whose column holds a fraction of the board's width. */
export const pegAt = (fraction: number, pegs: readonly Peg[]): Peg =>
  pegs[clamp(Math.floor(fraction * pegs.length), 0, pegs.length - 1)] as Peg;

/** Where each disk rests, smallest first. */
export function restingPoints(geometry: Geometry, position: Position): Point[] {
  const piled = { A: 0, B: 0, C: 0, D: 0 };
  const points: Point[] = [];
  for (let disk = position.length; disk > 0; disk--) {
    const peg = pegOf(position, disk);
    points.push({ x: pegX(geometry, peg), y: geometry.floor - piled[peg]++ * geometry.diskHeight });
  }
  return points.reverse();
}

/** Lifts some disks, given from the top down, clear of the pegs. They follow a drag, if there is one. */
export function withCarried(
  geometry: Geometry,
  points: readonly Point[],
  carried: readonly number[],
  dragX?: number,
): Point[] {
  const reach = diskWidth(geometry, carried[carried.length - 1] ?? 1) / 2;
  return points.map((point, index) => {
    const place = carried.indexOf(index + 1);
    if (place < 0) return point;
    const x = dragX === undefined ? point.x : clamp(dragX * geometry.width, reach, geometry.width - reach);
    return { x, y: geometry.cruise - (carried.length - 1 - place) * geometry.diskHeight };
  });
}
