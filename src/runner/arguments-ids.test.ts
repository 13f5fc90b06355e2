import { expect, test } from "vitest";
import { ArgumentsIds } from "./arguments-ids.ts";

test("calls share a number only if they are equal, also among so many that some share a checksum", () => {
  const ids = new ArgumentsIds();
  const calls = Array.from({ length: 100_000 }, (_, at) => [String(Math.sin(at)), "'A'"]);
  const numbers = calls.map((values) => ids.of(0, undefined, values));
  expect(new Set(numbers).size).toBe(calls.length);
  expect(calls.every((values, at) => ids.of(0, undefined, [...values]) === numbers[at])).toBe(true);
  expect([ids.of(1, undefined, calls[0]), ids.of(0, 1, calls[0]), ids.of(0, 1, ["[1, …2 more]"])]).toEqual([
    100_001, 100_002, -100_003,
  ]);
});
