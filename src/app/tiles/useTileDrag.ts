import type { DOMAttributes } from "preact";
import { useRef } from "preact/hooks";

/** In pixels. A tile starts to follow after the first, and is laid if it is let go beyond the second. */
const [SLOP, FAR] = [6, 30];

/** For a row of tiles or answers: one follows the finger, and letting it go counts as a tap on it. */
export function useTileDrag<Row extends HTMLElement>(): DOMAttributes<Row> {
  const held = useRef<{ tile: HTMLElement; x: number; y: number; hasMoved?: boolean } | undefined>(undefined);
  const wasDragged = useRef(false);

  function track(event: PointerEvent): void {
    const hand = held.current;
    if (!hand) return;
    const [x, y] = [event.clientX - hand.x, event.clientY - hand.y];
    const isMoving = event.type === "pointermove";
    hand.hasMoved ||= Math.hypot(x, y) > SLOP;
    hand.tile.style.transform = isMoving && hand.hasMoved ? `translate(${x}px, ${y}px)` : "";
    if (isMoving) return;
    held.current = undefined;
    wasDragged.current = event.type === "pointerup" && Math.hypot(x, y) > FAR;
    if (wasDragged.current) hand.tile.click();
  }

  return {
    onPointerDown({ target, button, pointerId, clientX: x, clientY: y }) {
      const tile = (target as Element).closest("button");
      wasDragged.current = false;
      if (!tile || button !== 0) return;
      tile.setPointerCapture(pointerId);
      held.current = { tile, x, y };
    },
    onPointerMove: track,
    onPointerUp: track,
    onPointerCancel: track,
    // A mouse's drag ends in a click of its own, which would lay the tile twice.
    onClickCapture: (event) => wasDragged.current && event.detail > 0 && event.stopPropagation(),
  };
}
