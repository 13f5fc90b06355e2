import "./debugger.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../../ui/classes.ts";
import { reveal } from "../../ui/reveal.ts";

interface Props {
  readonly label: string;
  readonly lines: readonly string[];
  /** The running line, counted from 1. */
  readonly line: number | undefined;
  /** The line that made the running call, and waits for it. */
  readonly waiting?: number;
  readonly prose?: boolean;
  /** A learner's program: numbered, and in a box that scrolls to the running line. */
  readonly long?: boolean;
}

export function Listing({ label, lines, line, waiting, prose, long }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    if (long && line) reveal(list.current, list.current?.children[line - 1]);
  }, [line, long]);

  return (
    <ol
      ref={list}
      class={classes("listing", prose && "prose", long && "long")}
      aria-label={label}
      tabIndex={long ? 0 : undefined}
    >
      {lines.map((text, index) => (
        <li
          key={index}
          class={index + 1 === waiting ? "waiting" : undefined}
          aria-current={index + 1 === line ? "step" : undefined}
        >
          {text || " "}
        </li>
      ))}
    </ol>
  );
}
