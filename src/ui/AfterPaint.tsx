import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** For what is out of view, or can wait a frame: the value changes just after the paint, which then need not wait for it. */
export function useAfterPaint<T>(value: T, when: boolean): T {
  const painted = useRef(value);
  const [, redraw] = useState({});
  if (!when) painted.current = value;
  useEffect(() => {
    if (painted.current === value) return;
    painted.current = value;
    redraw({});
  }, [value]);
  return painted.current;
}

export const AfterPaint = ({
  when,
  children,
}: {
  readonly when: boolean;
  readonly children: ComponentChildren;
}): JSX.Element => useAfterPaint(children, when) as JSX.Element;
