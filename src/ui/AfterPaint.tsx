import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

interface Props {
  readonly when: boolean;
  readonly children: ComponentChildren;
}

/** For what lies out of view: it changes just after the paint, which then need not wait for it. */
export function AfterPaint({ when, children }: Props): JSX.Element {
  const [painted, setPainted] = useState(children);
  useEffect(() => setPainted(children), [children]);
  return (when ? painted : children) as JSX.Element;
}
