// Rule 2: doubt counts both ways.
import { passes, Unreadable } from "../judge/report.ts";
import type { Demands, Judgement } from "../judge/verdict.ts";
import { type Entry, placeOf } from "./entries.ts";
import type { List } from "./list.ts";
import { Lists } from "./lists.ts";

/** So many lines are each tried alone; more are tried only all together. */
const MOST_TRIED_ALONE = 8;

const choicesOf = (lines: readonly Entry[]): (readonly Entry[])[] => [
  ...lines.slice(0, MOST_TRIED_ALONE).map((line) => [line]),
  ...(lines.length > 1 ? [lines] : []),
];

const reversed = ({ move, ...entry }: Entry): Entry => ({
  ...entry,
  move: move && { ...move, from: move.to, to: move.from },
});

/** Throws if another reading gives another verdict. Without `wholeText` none can be tried, so any likely move is a doubt. */
export function refuseIfInDoubt(
  { likelyMoves, unlikelyMoves }: Lists,
  { first }: List,
  { verdict }: Judgement,
  wholeText: readonly Entry[] | undefined,
  demands: Demands,
): void {
  function judged(entries: readonly Entry[] | undefined, alsoPlayed?: readonly Entry[]): { verdict: string } {
    try {
      if (entries) return new Lists(entries, demands, { alsoPlayed }).finish().judgement;
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
    }
    return { verdict: "unreadable" };
  }
  // A fault needs more: no unlikely move, and no other direction, may mend it.
  const isFault = !passes({ verdict });
  const [doubtful] =
    choicesOf(likelyMoves).find((lines) => judged(wholeText, lines).verdict !== verdict) ??
    choicesOf(unlikelyMoves).find((lines) => isFault && passes(judged(wholeText, lines))) ??
    [];
  if (doubtful) throw new Unreadable("move-or-remark", placeOf(doubtful));
  if (isFault && first.style?.mayBeBackwards && passes(judged(wholeText?.map(reversed))))
    throw new Unreadable("ambiguous-columns", placeOf(first));
}
