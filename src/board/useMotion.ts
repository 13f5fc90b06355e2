import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { flightPath, pointAlong, type Waypoint } from "./flight.ts";
import type { Geometry, Point } from "./geometry.ts";

const LIFT_MS = 110;

interface Flight {
  readonly path: readonly Waypoint[];
  readonly animation: Animation;
}

export const translate = ({ x, y }: Point): string => `translate(${x}px, ${y}px)`;

/**
 * The disks are already drawn where they belong; this only shows them getting there. It writes no
 * state, so cutting a flight short can never lose or double a disk.
 */
export function useMotion(
  scene: RefObject<Element | null>,
  geometry: Geometry,
  points: readonly Point[],
  ms: number,
): void {
  const drawn = useRef({ geometry, points });
  const flights = useRef(new Map<number, Flight>()).current;

  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = { geometry, points };
    const moved = points.flatMap(({ x, y }, index) =>
      before.points[index]?.x === x && before.points[index]?.y === y ? [] : [index],
    );
    if (moved.length === 0) return;
    // A resize or a long seek is no move, so it is shown at once.
    if (ms === 0 || before.geometry !== geometry || moved.length > geometry.headroom + 1) {
      for (const { animation } of flights.values()) animation.cancel();
      flights.clear();
      return;
    }
    for (const index of moved) {
      const to = points[index] as Point;
      const from = interrupt(flights.get(index)) ?? (before.points[index] as Point);
      const carriedBelow = moved.filter((other) => other > index && points[other]?.x === to.x).length;
      const path = flightPath(from, to, geometry.cruise - carriedBelow * geometry.diskHeight);
      const keyframes = path.map((corner) => ({ transform: translate(corner), offset: corner.offset }));
      const duration = from.x === to.x ? Math.min(LIFT_MS, ms) : ms;
      const disk = scene.current?.querySelector(`[data-disk="${index + 1}"]`);
      if (!disk) continue;
      const animation = disk.animate(keyframes, { duration, easing: "ease-out" });
      flights.set(index, { path, animation });
      // Asking a flight how far it is costs the next tap a pass over the styles.
      animation.onfinish = () => flights.get(index)?.animation === animation && flights.delete(index);
    }
  });
}

/** Ends a flight, and tells where the disk was if it was still in the air. */
function interrupt(flight: Flight | undefined): Point | undefined {
  const progress = flight?.animation.effect?.getComputedTiming().progress;
  flight?.animation.cancel();
  return flight && typeof progress === "number" ? pointAlong(flight.path, progress) : undefined;
}
