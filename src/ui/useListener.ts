import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens while mounted, always with the newest handler. A null target listens to nothing. */
export function useListener<E extends Event>(
  target: EventTarget | null,
  type: string,
  handler: (event: E) => void,
  capture = false,
): void {
  const newest = useRef(handler);
  newest.current = handler;
  useLayoutEffect(() => {
    const listener = (event: Event): void => newest.current(event as E);
    target?.addEventListener(type, listener, capture);
    return () => target?.removeEventListener(type, listener, capture);
  }, [target, type, capture]);
}
