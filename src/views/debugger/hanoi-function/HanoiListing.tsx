import "./listing.css";
import type { JSX } from "preact";
import { classes } from "../../../ui/classes.ts";
import { usePreferences } from "../../../ui/preferences.ts";
import { type Listing, type Notation, TEXTBOOK } from "./listings.ts";
import { functionText } from "./text.ts";

interface Props {
  readonly listing?: Listing;
  readonly notation: Notation;
  /** The running line, counted from 1. */
  readonly line: number | undefined;
  /** The line that made the running call, and waits for it. */
  readonly waiting?: number;
}

/** Our own recursive function, with its running line lit. */
export function HanoiListing({ listing = TEXTBOOK, notation, line, waiting }: Props): JSX.Element {
  const { lang } = usePreferences();
  return (
    <ol class={classes("listing", notation === "words" && "prose")} aria-label={functionText[lang].title}>
      {listing.lines(notation, lang).map((code, index) => (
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
