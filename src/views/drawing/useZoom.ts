import type { DOMAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import { NO_ZOOM, type Zoom } from "./frame.ts";

const [MOST, SLACK_PX] = [64, 6];

interface Zooming {
  readonly zoom: Zoom;
  /** About a point of the pane. */
  zoomBy(factor: number, x: number, y: number): void;
  panBy(x: number, y: number): void;
  readonly handlers: DOMAttributes<HTMLDivElement>;
}

/** A wheel or two fingers zoom a pane, and a drag pans it. It never leaves the fitted picture. */
export function useZoom(
  { width, height }: { readonly width: number; readonly height: number },
  onTap: (x: number, y: number, isFinger: boolean) => void,
): Zooming {
  const [wanted, setZoom] = useState(NO_ZOOM);
  const fingers = useRef(new Map<number, readonly [number, number]>()).current;
  const travelled = useRef(0);

  const within = ({ by, x, y }: Zoom): Zoom => ({
    by,
    x: Math.min(0, Math.max(width * (1 - by), x)),
    y: Math.min(0, Math.max(height * (1 - by), y)),
  });
  const panBy = (x: number, y: number): void =>
    setZoom((old) => within({ ...old, x: old.x + x, y: old.y + y }));
  const zoomBy = (factor: number, x: number, y: number): void =>
    setZoom((old) => {
      const by = Math.min(MOST, Math.max(1, old.by * factor));
      return within({ by, x: x - ((x - old.x) * by) / old.by, y: y - ((y - old.y) * by) / old.by });
    });

  function placeOf({ currentTarget, clientX, clientY }: MouseEvent): [number, number] {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  const handlers: Zooming["handlers"] = {
    onWheel(event) {
      // A wheel that can zoom out no further scrolls the page.
      if (wanted.by === 1 && event.deltaY > 0) return;
      event.preventDefault();
      zoomBy(2 ** Math.max(-1, Math.min(1, -event.deltaY / (event.ctrlKey ? 50 : 250))), ...placeOf(event));
    },
    onPointerDown(event) {
      event.currentTarget.setPointerCapture(event.pointerId);
      travelled.current = fingers.size > 0 ? Infinity : 0;
      fingers.set(event.pointerId, placeOf(event));
    },
    onPointerMove(event) {
      const from = fingers.get(event.pointerId);
      if (!from) return;
      const [x, y] = placeOf(event);
      fingers.set(event.pointerId, [x, y]);
      travelled.current += Math.hypot(x - from[0], y - from[1]);
      const [, other] = [...fingers].find(([id]) => id !== event.pointerId) ?? [];
      const apart = ([toX, toY]: readonly [number, number]): number =>
        (other ? Math.hypot(toX - other[0], toY - other[1]) : 0) || 1;
      if (other) zoomBy(apart([x, y]) / apart(from), ...other);
      else panBy(x - from[0], y - from[1]);
    },
    onPointerUp(event) {
      if (fingers.delete(event.pointerId) && travelled.current < SLACK_PX)
        onTap(...placeOf(event), event.pointerType !== "mouse");
    },
    onPointerCancel: ({ pointerId }) => fingers.delete(pointerId),
  };
  return { zoom: wanted, zoomBy, panBy, handlers };
}
