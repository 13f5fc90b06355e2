import "./listing.css";
import type { JSX } from "preact";
import { classes } from "../../../ui/classes.ts";
import { useText } from "../../../ui/preferences.ts";
import { FUNCTION_CODE, functionText } from "./text.ts";
import { HANOI_LINES } from "./trace.ts";

interface Props {
  readonly notation: "words" | keyof typeof FUNCTION_CODE;
  /** The running line, counted from 1. */
  readonly line: number | undefined;
  /** The line that made the running call, and waits for it. */
  readonly waiting?: number;
}

/** Our own recursive function, with its running line lit. */
export function HanoiListing({ notation, line, waiting }: Props): JSX.Element {
  const text = useText(functionText);
  return (
    <ol class={classes("listing", notation === "words" && "prose")} aria-label={text.title}>
      {HANOI_LINES.linesOf(notation === "words" ? text.words : FUNCTION_CODE[notation]).map((code, index) => (
        <li
          key={index}
          class={index + 1 === waiting ? "waiting" : undefined}
          aria-current={index + 1 === line ? "step" : undefined}
        >
          {code}
        </li>
      ))}
    </ol>
  );
}
