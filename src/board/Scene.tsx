import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { ALL_PEGS, disksOn, type Hop, type Position } from "../puzzle/position.ts";
import { classes } from "../ui/classes.ts";
import { Arrow, Blur } from "./extras-on-demand.ts";
import { type Geometry, type Point, restingPoints, withCarried } from "./geometry.ts";
import { DiskShape, diskBox, Stand, Wrapper } from "./shapes.tsx";
import { translate, useMotion } from "./useMotion.ts";

/** Drawings of a screen's own: behind the pegs, on a disk, and over everything. */
export interface Art {
  readonly behind?: (geometry: Geometry) => ComponentChildren;
  readonly on?: (geometry: Geometry, disk: number) => ComponentChildren;
  readonly over?: (geometry: Geometry) => ComponentChildren;
}

/** What a screen may point out on the board. */
export interface Marks {
  readonly arrow?: Hop;
  /** Disks 1 to this number are outlined. */
  readonly bundle?: number;
  /** Dashed outlines show where this position has the disks that are elsewhere now. */
  readonly ghost?: Position;
  /** The ghost is of this disk alone. */
  readonly ghostOf?: number;
  /** The disks that a broken rule is about. */
  readonly clash?: readonly number[];
  readonly spotlight?: readonly number[];
  /** Disks 1 to this number move too fast to follow. They are drawn faint, so that they do not flash. */
  readonly blur?: number;
  readonly art?: Art;
}

interface Props {
  readonly geometry: Geometry;
  readonly position: Position;
  readonly marks: Marks;
  readonly carried: readonly number[];
  readonly dragX: number | undefined;
  readonly motionMs: number;
}

export function Scene({ geometry, position, marks, carried, dragX, motionMs }: Props): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const points = withCarried(geometry, restingPoints(geometry, position), carried, dragX);
  useMotion(svg, geometry, points, motionMs);

  // Reusing these nodes lets a move touch nothing but transforms.
  const { stand, shapes } = useMemo(
    () => ({
      stand: <Stand geometry={geometry} />,
      shapes: Array.from({ length: geometry.disks }, (_, index) => (
        <DiskShape key="shape" geometry={geometry} disk={index + 1} />
      )),
    }),
    [geometry],
  );
  const blur = marks.blur ?? 0;
  const wrapped = wrappedPiles(position, marks.bundle ?? 0, carried);

  return (
    <>
      <svg ref={svg} class="picture" width={geometry.width} height={geometry.height} aria-hidden="true">
        {marks.art?.behind?.(geometry)}
        {stand}
        {marks.ghost && (
          <Ghosts geometry={geometry} position={position} ghost={marks.ghost} only={marks.ghostOf} />
        )}
        {marks.arrow && <Arrow geometry={geometry} hop={marks.arrow} />}
        {points.slice(blur).map((_, index) => {
          const disk = points.length - index;
          const count = wrapped.get(disk);
          const look = classes(
            "disk",
            carried.includes(disk) && "held",
            marks.clash?.includes(disk) && "clash",
            marks.spotlight?.includes(disk) && "spotlight",
          );
          return (
            <g
              key={disk}
              class={look}
              data-disk={disk}
              style={{ transform: translate(points[disk - 1] as Point) }}
            >
              {count && <Wrapper geometry={geometry} disk={disk} count={count} />}
              {marks.art?.on?.(geometry, disk) || shapes[disk - 1]}
            </g>
          );
        })}
        {marks.art?.over?.(geometry)}
      </svg>
      {blur > 0 && <Blur geometry={geometry} points={points.slice(0, blur)} />}
    </>
  );
}

/** The bundle's piles, each as its lowest disk and its height. A wrapper travels with that disk. */
export function wrappedPiles(
  position: Position,
  bundle: number,
  carried: readonly number[],
): Map<number, number> {
  const resting = ALL_PEGS.map((peg) => disksOn(position, peg).filter((disk) => !carried.includes(disk)));
  const piles = [...resting, carried].map((pile) => pile.filter((disk) => disk <= bundle));
  return new Map(piles.map((pile) => [pile[pile.length - 1] ?? 0, pile.length]));
}

function Ghosts({
  geometry,
  position,
  ghost,
  only,
}: {
  geometry: Geometry;
  position: Position;
  ghost: Position;
  only: number | undefined;
}): JSX.Element {
  const now = restingPoints(geometry, position);
  return (
    <g class="ghosts">
      {restingPoints(geometry, ghost)
        .map((point, index) => ({ ...point, disk: index + 1 }))
        .filter(({ x, y, disk }) => x !== now[disk - 1]?.x || y !== now[disk - 1]?.y)
        .filter(({ disk }) => disk === (only ?? disk))
        .map(({ x, y, disk }) => (
          <rect key={disk} {...diskBox(geometry, disk)} transform={`translate(${x} ${y})`} />
        ))}
    </g>
  );
}
