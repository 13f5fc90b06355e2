import type { JSX } from "preact";
import { disksOn, PEGS, type Peg, type Position } from "../puzzle/position.ts";
import { geometryFor, restingPoints } from "./geometry.ts";
import { DiskShape, Stand } from "./shapes.tsx";

interface Props {
  readonly position: Position;
  readonly pegs?: readonly Peg[];
  /** Without a label the picture is decoration. */
  readonly label?: string;
  /** The size that the drawing is made for; a larger one has room for the disks' numbers. */
  readonly width?: number;
}

/** A small still picture of a position. */
export function MiniBoard({ position, pegs = PEGS, label, width = 96 }: Props): JSX.Element {
  const height = width * 0.42;
  const geometry = geometryFor(width, height, position.length, 0, pegs);
  const piles = pegs.map((peg) => `${peg}: ${disksOn(position, peg).join(" ") || "–"}`).join("; ");
  return (
    <svg
      class="picture mini"
      viewBox={`0 0 ${width} ${height}`}
      data-picture={position}
      role="img"
      aria-label={label && `${label}. ${piles}`}
      aria-hidden={!label}
    >
      <Stand geometry={geometry} />
      {restingPoints(geometry, position).map(({ x, y }, index) => (
        <g key={`${x} ${y}`} class="disk" transform={`translate(${x} ${y})`}>
          <DiskShape geometry={geometry} disk={index + 1} />
        </g>
      ))}
    </svg>
  );
}
