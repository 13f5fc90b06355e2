import type { JSX } from "preact";
import { useText } from "../../../ui/preferences.ts";
import { Listing } from "../Listing.tsx";
import { FUNCTION_CODE, functionText } from "./text.ts";
import { HANOI_LINES } from "./trace.ts";

interface Props {
  readonly notation: "words" | keyof typeof FUNCTION_CODE;
  readonly line: number | undefined;
  readonly waiting?: number;
}

/** Our own recursive function, with its running line lit. */
export function HanoiListing({ notation, ...lit }: Props): JSX.Element {
  const text = useText(functionText);
  const lines = HANOI_LINES.linesOf(notation === "words" ? text.words : FUNCTION_CODE[notation]);
  return <Listing label={text.title} lines={lines} {...lit} prose={notation === "words"} />;
}
