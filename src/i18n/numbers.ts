import { define } from "./define.ts";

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

const UNITS = [
  ["year", 365.25 * 86_400],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** The largest unit of which there are at least two, so that rounding stays close. */
function inUnits(seconds: number): { amount: number; unit: (typeof UNITS)[number][0] } {
  const [unit, size] = UNITS.find(([, length]) => seconds >= 2 * length) ?? UNITS[4];
  return { amount: Math.round(seconds / size), unit };
}

function rounded(value: number, scales: readonly (readonly [number, string])[], digits: number): string {
  const scale = scales.find(([size]) => value >= size);
  return scale ? `${Number((value / scale[0]).toPrecision(digits))} ${scale[1]}` : grouped(value);
}

const bigEnglish = (value: number): string =>
  rounded(
    value,
    [
      [1e15, "quadrillion"],
      [1e12, "trillion"],
      [1e9, "billion"],
      [1e6, "million"],
    ],
    3,
  );
const bigChinese = (value: number): string =>
  rounded(
    value,
    [
      [1e12, "万亿"],
      [1e8, "亿"],
      [1e4, "万"],
    ],
    3,
  );

/** Chinese sets a space after digits, but none between two characters. */
const withUnit = (amount: string, unit: string): string => amount + (/\d$/.test(amount) ? " " : "") + unit;

export const numberText = define({
  en: {
    rate: (rate: number): string =>
      rate < 1 ? `1 move / ${1 / rate} s` : `${bigEnglish(rate)} ${rate === 1 ? "move" : "moves"}/s`,
    duration(seconds: number): string {
      const { amount, unit } = inUnits(seconds);
      return unit === "second" ? counted(amount, unit) : `about ${bigEnglish(amount)} ${unit}s`;
    },
  },
  zh: {
    rate: (rate) => (rate < 1 ? `${1 / rate} 秒 1 步` : `每秒 ${withUnit(bigChinese(rate), "步")}`),
    duration(seconds) {
      const { amount, unit } = inUnits(seconds);
      const name = { year: "年", day: "天", hour: "小时", minute: "分钟", second: "秒" }[unit];
      return `${unit === "second" ? "" : "约"} ${withUnit(bigChinese(amount), name)}`;
    },
  },
});
