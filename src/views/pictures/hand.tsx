import "./hand.css";
import type { JSX } from "preact";
import { type Geometry, pegX } from "../../board/geometry.ts";
import { disksOn, type Peg, type Position } from "../../puzzle/position.ts";

/** Its fingertip is at the origin, and it is about 40 units across. */
export const HAND_PATH =
  "M-3 3c-3-5 4-9 7-4l7 11c2-4 6-4 8-1 2-3 6-2 8 1 3-2 6 0 7 3l3 9c1 5-3 9-8 12s-9 3-13 0L3 27c-4-3-1-8 4-6l2 1z";

/** A hand that taps one peg, or carries from the first to the second. */
export function handOver(geometry: Geometry, position: Position, from: Peg, to = from): JSX.Element {
  const at = (peg: Peg, above: number): string =>
    `${pegX(geometry, peg) + geometry.column / 12}px, ${geometry.floor - (Math.max(1, disksOn(position, peg).length + above) - 0.5) * geometry.diskHeight}px`;
  return (
    <g
      key={from + to}
      class="hand"
      data-hand={from + to}
      style={{ "--from": at(from, 0), "--to": at(to, from === to ? 0 : 1) }}
    >
      <path d={HAND_PATH} transform={`scale(${geometry.column / 100})`} />
    </g>
  );
}
