import type { Text } from "@codemirror/state";
import { asMeant, strayPositions } from "../../../marking/mistakes/stray-characters.ts";
import type { Literals } from "./literals.ts";

/** How far a string's end is looked for. A whole program may stand on one line. */
const REACH = 1000;

/** The stray quote that ends a string, as in `"A”`. One before a letter begins a quotation inside it. */
function closingQuote(source: string, from: number, lineEnd: number, quote: string): number | undefined {
  const [inside = ""] = source.slice(from, Math.min(lineEnd, from + REACH)).split(quote, 1);
  return strayPositions(inside)
    .map((offset) => from + offset)
    .filter((at) => asMeant(source.charAt(at)) === quote)
    .find((at, index) => index % 2 === 0 && !/[\p{L}\p{N}]/u.test(source.charAt(at + 1)));
}

/** Only on a line that leaves a string open, so that a right program has none. */
function quotesInStrings(doc: Text, source: string, { strings }: Literals): number[] {
  const openLines = new Set(
    strings.filter(({ isClosed }) => !isClosed).map(({ from }) => doc.lineAt(from).to),
  );
  return strings.flatMap(({ from, quote }) => {
    const lineEnd = doc.lineAt(from).to;
    return openLines.has(lineEnd) ? (closingQuote(source, from, lineEnd, quote) ?? []) : [];
  });
}

/** The stray characters that one parse shows. What a stray quote has made it misread is left for the next. */
export function straysShown(doc: Text, source: string, literals: Literals): number[] {
  const inCode = strayPositions(source).filter((at) => !literals.isText[at]);
  const shown: number[] = [];
  let misreadTo = -1;
  for (const at of [...inCode, ...quotesInStrings(doc, source, literals)].sort((one, other) => one - other)) {
    if (at <= misreadTo) continue;
    shown.push(at);
    const meant = asMeant(source.charAt(at));
    if (!/["']/.test(meant)) continue;
    const lineEnd = doc.lineAt(at).to;
    const end = literals.isText[at] ? undefined : closingQuote(source, at + 1, lineEnd, meant);
    if (end !== undefined) shown.push(end);
    misreadTo = end ?? lineEnd;
  }
  return shown;
}
