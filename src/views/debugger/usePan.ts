import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { useListener } from "../../ui/useListener.ts";

const SLACK_PX = 4;

/** Lets the mouse drag a scrolling box, as a finger can. It gives whether the last press was such a drag, and so no click. */
export function usePan(box: RefObject<HTMLElement | null>): () => boolean {
  const drag = useRef<{ x: number; y: number; moved: boolean } | undefined>(undefined);
  useListener(window, "mousedown", ({ target, clientX, clientY }: MouseEvent) => {
    const element = box.current;
    // The box itself is hit only on its scroll bars.
    const isInside = element && target !== element && element.contains(target as Node);
    drag.current = isInside
      ? { x: clientX + element.scrollLeft, y: clientY + element.scrollTop, moved: false }
      : undefined;
  });
  useListener(window, "mousemove", ({ buttons, clientX, clientY }: MouseEvent) => {
    const [from, element] = [drag.current, box.current];
    if (!from || !element || buttons !== 1) return;
    const [left, top] = [from.x - clientX, from.y - clientY];
    if (!from.moved && Math.hypot(left - element.scrollLeft, top - element.scrollTop) < SLACK_PX) return;
    from.moved = true;
    element.scrollTo(left, top);
  });
  return () => drag.current?.moved === true;
}
