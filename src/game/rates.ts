/** Moves a second, or the whole timeline in about ten seconds. */
export type Speed = number | "whole";

export const RATES = [0.5, 1, 2, 5, 10, 100, 1e3, 1e6, 1e9, 1e12, 1e15];

export const USUAL_SPEED: Speed = 1;
export const isSpeed = (value: unknown): value is Speed =>
  value === "whole" || RATES.includes(value as number);
