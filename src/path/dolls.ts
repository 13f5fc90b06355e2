import type { DollBeat } from "./stops.ts";

/** Dolls are opened one by one, and then answer one by one, from the smallest outwards. */
export interface Dolls {
  /** How many can be seen. */
  readonly seen: number;
  /** The place of the outermost one that has its answer. While none has, that is their number. */
  readonly answered: number;
}

/** The smallest answers as soon as it is seen. */
export function dollsAfter({ adds: { length } }: DollBeat, taps: number): Dolls {
  return { seen: Math.min(length, taps + 1), answered: taps < length - 1 ? length : 2 * (length - 1) - taps };
}

/** A doll's own part, and all that is inside it. */
export const answerOf = ({ adds }: DollBeat, doll: number): number =>
  adds.slice(doll).reduce((sum, own) => sum + own, 0);

/** The right answer for a doll, with two near misses. Their order differs from doll to doll. */
export function answersFor(beat: DollBeat, doll: number): number[] {
  const right = answerOf(beat, doll);
  const lowest = Math.max(1, right - ((doll + beat.adds.length) % 3));
  return [lowest, lowest + 1, lowest + 2];
}
