import "./source-lines.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useText } from "../../ui/preferences.ts";
import { traceText } from "./text.ts";
import { goToLine, type TraceView } from "./view.ts";

/** A program that is only read, with its running line in view. A tap on a line goes to the next time that it runs. */
export function SourceLines({
  lines,
  view,
}: {
  readonly lines: readonly string[];
  readonly view: TraceView;
}): JSX.Element {
  const text = useText(traceText);
  const box = useRef<HTMLElement>(null);
  const { line } = view.now;
  const rows = useMemo(() => lines.map((one, at) => <li key={at}>{one || " "}</li>), [lines]);

  // A long program is not drawn again at each step, so its line is marked by hand.
  useLayoutEffect(() => {
    const pane = box.current as HTMLElement;
    const row = pane.querySelector("ol")?.children[(line ?? 0) - 1] as HTMLElement | undefined;
    row?.setAttribute("aria-current", "step");
    if (row) pane.scrollTop = row.offsetTop + (row.offsetHeight - pane.clientHeight) / 2;
    return () => row?.removeAttribute("aria-current");
  }, [line, rows]);

  function runTo({ target }: MouseEvent): void {
    if (target instanceof HTMLLIElement)
      goToLine(view, [...(target.parentElement?.children ?? [])].indexOf(target) + 1);
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be reachable by keyboard
    // biome-ignore lint/a11y/useKeyWithClickEvents: the list of lines among the controls does the same by keyboard
    <section ref={box} class="card source-lines" aria-label={text.source} tabIndex={0} onClick={runTo}>
      <ol>{rows}</ol>
    </section>
  );
}
