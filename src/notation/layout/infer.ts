import { tokenize } from "../tokens.ts";
import type { Layout } from "./layout.ts";
import { namedLayout } from "./named.ts";
import { numberedLayout } from "./numbered.ts";
import { candidateNames, LETTERS } from "./peg-names.ts";

/** The score of three moves between three different pairs of pegs. */
export const CONVINCING = 9;

/** The layout that explains most of some cleaned lines. On a tie, letters beat numbers, and numbers beat words. */
export function inferLayout(sample: readonly string[]): Layout | undefined {
  const lettered = namedLayout(sample, LETTERS);
  // A, B and C on most lines leave no doubt, and the wider search is not free.
  if (lettered && lettered.score >= Math.max(CONVINCING, sample.length * 2.5)) return lettered;

  const numbered = numberedLayout(sample, false) ?? convincing(numberedLayout(sample, true));
  const named = candidateNames(sample.map(tokenize)).map((names) => namedLayout(sample, names));
  // Step and disk numbers can pass for pegs by chance, and names that vary as pegs do cannot.
  const weight = (layout: Layout): number =>
    layout.score * (layout !== numbered && layout.score >= CONVINCING ? 2 : 1);
  return [lettered, numbered, ...named]
    .filter((layout) => layout !== undefined)
    .reduce<Layout | undefined>(
      (best, layout) => (!best || weight(layout) > weight(best) ? layout : best),
      undefined,
    );
}

const convincing = (layout: Layout | undefined): Layout | undefined =>
  layout && layout.score >= CONVINCING ? layout : undefined;
