import type { BadSize } from "../puzzle/puzzle.ts";
import { define } from "./define.ts";

/** Quotes what the user wrote, cut short so that it cannot push the cause out of view. */
export function quoted(value: unknown): string {
  const text = String(value);
  return `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;
}

/** Apart from the other errors of a link, since Play's first load needs only this one. */
export const badSizeText = define({
  en: ({ min, max, value }: BadSize): string =>
    `Choose a whole number of disks from ${min} to ${max}${value === "" ? "" : `, not ${quoted(value)}`}.`,
  zh: ({ min, max, value }) =>
    `圆盘数要是 ${min} 到 ${max} 的整数${value === "" ? "" : `，不能是${quoted(value)}`}。`,
});
