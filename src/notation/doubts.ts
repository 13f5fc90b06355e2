// Rule 2: doubt counts both ways.
import { passes, Unreadable, type Verdict } from "../judge/report.ts";

import { type Entry, placeOf } from "./entries.ts";

import { Lists, type Reported } from "./lists.ts";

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

/** Judges a whole text's entries in each other way, and throws if that gives another verdict. */
export function refuseIfInDoubt(entries: readonly Entry[], main: Lists, { list, judgement }: Reported): void {
  function judged(reading: readonly Entry[], alsoPlayed: readonly Entry[]): { verdict: Verdict } {
    const lists = new Lists(main.demands, main.layout, 0, alsoPlayed);
    try {
      for (const entry of reading) lists.push(entry, true);
      return lists.finish().judgement;
    } catch (error) {
      if (error instanceof Unreadable) return { verdict: "unreadable" };
      throw error;
    }
  }
  // A fault needs more: no unlikely move, and no other direction, may mend it.
  const isFault = !passes(judgement);
  const [doubtful] =
    choicesOf(main.likelyMoves).find((lines) => judged(entries, lines).verdict !== judgement.verdict) ??
    choicesOf(main.unlikelyMoves).find((lines) => isFault && passes(judged(entries, lines))) ??
    [];
  if (doubtful) throw new Unreadable("move-or-remark", placeOf(doubtful));
  if (isFault && list.first.style?.mayBeBackwards && passes(judged(entries.map(reversed), [])))
    throw new Unreadable("ambiguous-columns", placeOf(list.first));
}
