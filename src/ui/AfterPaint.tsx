import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** For what lies out of view: the value changes just after the paint, which then need not wait for it. */
export function useAfterPaint<T>(value: T, when: boolean): T {
  const [painted, setPainted] = useState(value);
  useEffect(() => setPainted(value), [value]);
  return when ? painted : value;
}

export const AfterPaint = ({
  when,
  children,
}: {
  readonly when: boolean;
  readonly children: ComponentChildren;
}): JSX.Element => useAfterPaint(children, when) as JSX.Element;
