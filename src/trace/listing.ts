/**
 * The layout of a function that we both run and show. The run names its lines, and each text words them by
 * name, so no text can shift the line that is lit.
 */
interface ListingLayout<Name extends string> {
  /** Counted from 1. */
  lineOf(name: Name): number;
  linesOf(text: Readonly<Record<Name, string>>): string[];
}

export function listingLayout<const Name extends string>(...names: Name[]): ListingLayout<Name> {
  return { lineOf: (name) => names.indexOf(name) + 1, linesOf: (text) => names.map((name) => text[name]) };
}
