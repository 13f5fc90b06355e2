import type { Lang } from "../../../i18n/lang.ts";
import type { Outcome, Tried } from "../../../marking/attempt.ts";
import { SIZES_TRIED } from "../../../marking/mark-program.ts";
import { resultText } from "./text.ts";

/** What a pass rests on: the sizes, the peg and the recursion. */
export function wordTried({ sizes, asked, refused, reached, recursed }: Tried, lang: Lang): string {
  const { tried } = resultText[lang];
  const all = asked && sizes[SIZES_TRIED - 1] === SIZES_TRIED;
  return [
    all
      ? tried.allSizes(SIZES_TRIED, sizes[SIZES_TRIED])
      : asked
        ? tried.someSizes(sizes)
        : tried.ownSizes(sizes),
    refused.length > 0 ? tried.refused(refused) : "",
    tried.reached(reached),
    recursed ? tried.recursive : tried.notRecursive,
  ]
    .filter(Boolean)
    .join(lang === "zh" ? "" : " ");
}

/** How much recursion a trace holds, if any. */
export function wordFacts({ trace, cut }: Outcome, lang: Lang): string | undefined {
  if (!trace?.facts.calls) return undefined;
  const { calls, different, depth } = trace.facts;
  const facts = resultText[lang].facts(calls, different, depth);
  return cut ? resultText[lang].untilCut(facts) : facts;
}
