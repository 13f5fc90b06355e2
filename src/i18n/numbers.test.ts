import { expect, test } from "vitest";
import { numberText } from "./amounts.ts";
import { clockTime, counted } from "./numbers.ts";

test("64 disks at one move a second", () => {
  expect(numberText.en.duration(2 ** 64)).toBe("about 585 billion years");
  expect(numberText.zh.duration(2 ** 64)).toBe("约 5850 亿年");
  expect(numberText.en.duration(3 ** 64)).toBe("about 1.09 × 10²³ years");
  expect(numberText.zh.duration(3 ** 64)).toBe("约 1.09 × 10²³ 年");
});

test("short times are exact and longer ones rounded", () => {
  expect([1, 119, 1023, 2 ** 20].map(numberText.en.duration)).toEqual([
    "1 second",
    "119 seconds",
    "about 17 minutes",
    "about 12 days",
  ]);
  expect(clockTime(61_999)).toBe("1:01");
});

test("counts stay exact past the safe integers", () => {
  expect(counted(2n ** 64n - 1n, "move")).toBe("18,446,744,073,709,551,615 moves");
});
