import "./pictures.css";
import type { JSX } from "preact";
import { geometryFor, pegX } from "../../board/geometry.ts";
import { DiskShape, Stand, Wrapper } from "../../board/shapes.tsx";
import type { Sketch } from "../../path/sketch.ts";
import { PEGS, type Peg } from "../../puzzle/position.ts";
import { useText } from "../../ui/preferences.ts";
import { elephantShape, fridgeAround } from "./elephant.tsx";
import { sketchText } from "./text.ts";

interface Props {
  readonly sketch: Sketch;
  readonly pegs?: readonly Peg[];
  /** The largest disk is the elephant, and this peg its fridge. */
  readonly fridge?: Peg;
  /** The size that the drawing is made for; a larger one has room for the disks' numbers. */
  readonly width?: number;
  readonly height?: number;
}

/** A goal as a picture. A small tower among larger disks that are left out is wrapped as a bundle. */
export function SketchPicture({
  sketch,
  pegs = PEGS,
  fridge,
  width = 120,
  height = width * 0.42,
}: Props): JSX.Element {
  const geometry = geometryFor(width, height, sketch.length, 0, pegs);
  const piles = pegs
    .map((peg) => ({
      peg,
      disks: [...sketch].flatMap((on, index) => (on === peg ? [index + 1] : [])),
    }))
    .filter(({ disks }) => disks.length > 0);
  return (
    <svg
      class="picture sketch"
      viewBox={`0 0 ${width} ${height}`}
      data-picture={sketch}
      role="img"
      aria-label={useText(sketchText)(piles)}
    >
      {fridge && fridgeAround(geometry, fridge)}
      <Stand geometry={geometry} />
      {piles.flatMap(({ peg, disks }) =>
        [...disks].reverse().map((disk, row) => (
          <g
            key={disk}
            class="disk"
            transform={`translate(${pegX(geometry, peg)} ${geometry.floor - row * geometry.diskHeight})`}
          >
            {row === 0 && disks.length > 1 && disk < sketch.length && (
              <Wrapper geometry={geometry} disk={disk} count={disks.length} />
            )}
            {fridge && disk === sketch.length ? (
              elephantShape(geometry, disk)
            ) : (
              <DiskShape geometry={geometry} disk={disk} />
            )}
          </g>
        )),
      )}
    </svg>
  );
}
