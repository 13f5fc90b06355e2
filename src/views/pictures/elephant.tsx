import "./pictures.css";
import type { JSX } from "preact";
import { type Geometry, pegX } from "../../board/geometry.ts";
import type { Art } from "../../board/Scene.tsx";
import { colourName, diskBox, SMALLEST_NUMBER_PX } from "../../board/shapes.tsx";
import type { Peg } from "../../puzzle/position.ts";

/** A disk as an elephant. It keeps the disk's box, and wears its colour and number as a blanket. */
export function elephantShape(geometry: Geometry, disk: number): JSX.Element {
  const box = diskBox(geometry, disk);
  const { width, height } = box;
  // The head is drawn for a height of 40, and gives way where the disk is short and thick.
  const scale = Math.min(height / 40, width / 96);
  const blanket = { x: -width * 0.38, width: width * 0.8 - 38 * scale };
  return (
    <g class="elephant" stroke-width={Math.max(0.6, 1.6 * scale)}>
      <rect class="body" {...box} width={width - 17 * scale} />
      <rect
        {...blanket}
        y={-height}
        height={height * 0.74}
        rx={height * 0.12}
        fill={`var(${colourName(disk)})`}
      />
      <g transform={`translate(${width / 2 - 8 * scale} ${-height / 2}) scale(${scale})`} stroke-width="1.6">
        <path class="skin" d="M-13-12C-4-12-5 3-1 2c3-1 1-8 2-12 1-3 7-3 7 1 0 8 1 18-8 19-5 1-9-1-12-3" />
        <path class="ear" d="M-25-15c-16-9-21 24-5 26 8 0 11-18 5-26z" />
        <circle cx="-15" cy="-6" r="1.5" />
      </g>
      {height >= 14 && (
        <text
          x={blanket.x + blanket.width / 2}
          y={-height * 0.63}
          dy="0.36em"
          font-size={Math.max(SMALLEST_NUMBER_PX, height * 0.46)}
        >
          {disk}
        </text>
      )}
    </g>
  );
}

export function fridgeAround(geometry: Geometry, peg: Peg): JSX.Element {
  const { column, floor, pegTop } = geometry;
  const top = Math.max(1, pegTop - column * 0.14);
  const [width, height] = [column * 0.98, floor - top];
  const [shelf, grip] = [height * 0.3, width * 0.12];
  return (
    <g
      class="fridge"
      transform={`translate(${pegX(geometry, peg) - width / 2} ${top})`}
      stroke-width={Math.max(1, column / 50)}
    >
      <rect width={width} height={height + 2} rx={column * 0.1} />
      <path
        d={`M0 ${shelf}h${width}M${grip} ${shelf * 0.4}v${shelf * 0.35}M${grip} ${shelf * 1.25}v${shelf * 0.55}`}
      />
      <path
        transform={`translate(${width * 0.77} ${shelf / 2}) scale(${Math.min(width / 110, shelf / 26)})`}
        stroke-width="2"
        d="M0-9V9M-8-4.5 8 4.5M-8 4.5 8-4.5"
      />
    </g>
  );
}

/** One disk, by default the largest, is the elephant, and its goal the fridge. */
export const elephantArt = (goal: Peg, elephant?: number): Art => ({
  behind: (geometry) => fridgeAround(geometry, goal),
  on: (geometry, disk) => disk === (elephant ?? geometry.disks) && elephantShape(geometry, disk),
});
