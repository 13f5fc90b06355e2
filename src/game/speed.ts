/** Moves a second, or the whole timeline in about ten seconds. */
export type Speed = number | "whole";

const WHOLE_SECONDS = 10n;
const RATES = [0.5, 1, 2, 5, 10, 100, 1e3, 1e6, 1e9, 1e12, 1e15];

export const USUAL_SPEED: Speed = 1;
export const isSpeed = (value: unknown): value is Speed =>
  value === "whole" || RATES.includes(value as number);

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
