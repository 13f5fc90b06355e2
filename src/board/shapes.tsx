import type { JSX } from "preact";
import { diskWidth, type Geometry, pegX } from "./geometry.ts";

const COLOURS = 10;
const SMALLEST_NUMBERED_PX = 11;
/** A digit is about three quarters as tall as its font, so this still fits the thinnest numbered disk. */
export const SMALLEST_NUMBER_PX = 12;

export const colourName = (disk: number): string => `--disk-${((disk - 1) % COLOURS) + 1}`;

interface DiskProps {
  readonly geometry: Geometry;
  readonly disk: number;
}

export function Stand({ geometry }: { readonly geometry: Geometry }): JSX.Element {
  const { width, height, floor, pegTop, column } = geometry;
  const thick = Math.max(2, column * (geometry.disks > 16 ? 0.03 : 0.06));
  const base = height - floor;
  return (
    <g class="stand">
      {geometry.pegs.map((peg) => (
        <rect
          key={peg}
          x={pegX(geometry, peg) - thick / 2}
          y={pegTop}
          width={thick}
          height={height - pegTop}
          rx={thick / 2}
        />
      ))}
      <rect y={floor} width={width} height={base} rx={base / 2} />
      <rect
        class="shade"
        x={base / 4}
        y={floor + base * 0.62}
        width={width - base / 2}
        height={base * 0.38}
        rx={base / 5}
      />
    </g>
  );
}

/** A disk's box around its point, which is the middle of its underside. */
export function diskBox(
  geometry: Geometry,
  disk: number,
): { x: number; y: number; width: number; height: number; rx: number } {
  const width = diskWidth(geometry, disk);
  const height = geometry.diskHeight * 0.97;
  return { x: -width / 2, y: -height, width, height, rx: Math.min(height, width) * 0.44 };
}

export function DiskShape({ geometry, disk }: DiskProps): JSX.Element {
  const box = diskBox(geometry, disk);
  const { width, height, rx } = box;
  const roomy = height >= SMALLEST_NUMBERED_PX;
  return (
    <>
      <rect class={height > 5 ? "body edged" : "body"} {...box} fill={`var(${colourName(disk)})`} />
      {height > 20 && (
        <rect
          class="shine"
          x={rx * 0.8 - width / 2}
          y={-height * 0.9}
          width={width - rx * 1.6}
          height={height * 0.1}
          rx={height * 0.05}
        />
      )}
      {roomy && (
        <text y={-height / 2} dy="0.36em" font-size={Math.max(SMALLEST_NUMBER_PX, height * 0.5)}>
          {disk}
        </text>
      )}
    </>
  );
}

/** The wrapping around `count` disks, of which `disk` is the lowest. */
export function Wrapper({ geometry, disk, count }: DiskProps & { readonly count: number }): JSX.Element {
  const pad = Math.min(geometry.column * 0.03, geometry.diskHeight * 0.5);
  const width = diskWidth(geometry, disk) + 2 * pad;
  const height = count * geometry.diskHeight + pad;
  return (
    <rect
      class="wrapper"
      x={-width / 2}
      y={-height}
      width={width}
      height={height}
      rx={geometry.diskHeight * 0.4}
    />
  );
}
