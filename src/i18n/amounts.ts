import { define } from "./define.ts";
import { counted, grouped } from "./numbers.ts";

export const YEAR_SECONDS = 365.25 * 86_400;

const UNITS = [
  ["year", YEAR_SECONDS],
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
  if (!scale) return grouped(value);
  if (value < scale[0] * 10_000) return `${Number((value / scale[0]).toPrecision(digits))} ${scale[1]}`;
  const [lead, power = ""] = value.toExponential(digits - 1).split("e+");
  return `${lead} × 10${power.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".charAt(Number(digit)))}`;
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
const withUnit = (amount: string, unit: string): string =>
  amount + (/\p{N}$/u.test(amount) ? " " : "") + unit;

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
