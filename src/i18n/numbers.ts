export type Whole = number | bigint;

/** Digits in threes. `Intl` is too slow for a counter that changes every frame. */
export const grouped = (value: Whole): string => String(value).replace(/\B(?=(\d{3})+$)/g, ",");

/** English plurals by hand, because `Intl.PluralRules` throws on a BigInt. */
export const counted = (value: Whole, noun: string): string =>
  `${grouped(value)} ${noun}${Number(value) === 1 ? "" : "s"}`;

export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
