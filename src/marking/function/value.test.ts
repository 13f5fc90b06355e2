import { expect, test } from "vitest";
import { isSameValue, writtenCall } from "./value.ts";

const set = (...items) => ({ $set: items });
const pair = (one, other) => [one, other];

test.each([
  [0.1 + 0.2, 0.3, "fixed", true],
  [0.3001, 0.3, "fixed", false],
  [1e15 + 1, 1e15, "fixed", false],
  [1, true, "fixed", false],
  ["1", 1, "fixed", false],
  [undefined, null, "fixed", false],
  [2 ** 60, { $int: "1152921504606846976" }, "fixed", true],
  [2 ** 60, { $int: "1152921504606846977" }, "fixed", false],
  [{ b: 1, a: 2 }, { a: 2, b: 1 }, "fixed", true],
  [{ a: 2, b: 1 }, { a: 2 }, "fixed", false],
  [[2, 1], [1, 2], "fixed", false],
  [[[3], [1, 2]], [[1, 2], [3]], "lines", true],
  [[[3], [2, 1]], [[1, 2], [3]], "lines", false],
  [[[3], [2, 1]], [[1, 2], [3]], "all", true],
  [[2, 1], set(1, 2), "fixed", true],
  [[2, 1, 1], set(1, 2), "fixed", false],
  [set(pair(2, 1)), set(pair(1, 2)), "fixed", false],
  [[[3], [2, 1]], set(set(1, 2), set(3)), "fixed", true],
  [[[3], [2, 1]], [set(1, 2), set(3)], "fixed", false],
  [{ a: [2, 1] }, { a: set(1, 2) }, "fixed", true],
  [
    { $node: [1, { $node: [2, null, null] }, null] },
    { $node: [1, null, { $node: [2, null, null] }] },
    "all",
    false,
  ],
])("%j for %j, in the order %s: %s", (got, wanted, order, isSame) => {
  expect(isSameValue(got, wanted, order)).toBe(isSame);
});

test("a call is written whole, unless an argument is long", () => {
  expect(
    writtenCall("f", [
      [
        [".", "#"],
        ["E", "."],
      ],
      0,
    ]),
  ).toBe("f([['.', '#'], ['E', '.']], 0)");
  expect(writtenCall("f", [Array(100).fill(1), 7])).toBe("f([1, 1, 1, 1, 1, 1…, 7)");
});
