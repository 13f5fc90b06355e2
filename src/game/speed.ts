import { RATES, type Speed } from "./rates.ts";

export { type Speed, USUAL_SPEED } from "./rates.ts";

const WHOLE_SECONDS = 10n;

/** The speeds worth offering: none that would race through the timeline faster than "whole" does. */
export function speedsFor(length: bigint): Speed[] {
  return [...RATES.filter((rate) => rate <= 10 || BigInt(rate) * WHOLE_SECONDS < length), "whole"];
}

/** A speed chosen for a longer timeline becomes this one's fastest. */
export const speedWithin = (speed: Speed, length: bigint): Speed =>
  speedsFor(length).includes(speed) ? speed : "whole";

/** Moves per 1,000 seconds: a whole number at every speed, so that 64 disks stay exact. */
export function paceOf(speed: Speed, length: bigint): bigint {
  if (speed !== "whole") return BigInt(speed * 2) * 500n;
  const pace = (length * 1000n) / WHOLE_SECONDS;
  return pace > 500n ? pace : 500n;
}

export function secondsFor(moves: bigint, pace: bigint): number {
  return Number((moves * 1000n + pace - 1n) / pace);
}
