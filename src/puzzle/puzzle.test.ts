import { expect, test } from "vitest";
import { parsePuzzle, typedNumber } from "./puzzle.ts";
import { shuffled } from "./shuffle.ts";

const range = { min: 1, max: 10, usual: 3 };

test.each([
  [{}, "AAA", "CCC"],
  [{ disks: 2, from: "b", to: "A" }, "BB", "AA"],
  [{ from: "CCAB" }, "CCAB", "CCCC"],
  [{ to: "B" }, "AAA", "BBB"],
])("%j is a puzzle", (input, from, to) => {
  expect(parsePuzzle(input, range)).toEqual({ ok: true, value: { from, to } });
});

test.each(["0", "-1", "2.5", "", "65", "1e9", "three"])("%j disks is refused with the range", (text) => {
  expect(parsePuzzle({ disks: typedNumber(text) }, range).error).toMatchObject({
    code: "bad-disks",
    min: 1,
    max: 10,
  });
});

test("a wrong letter and a wrong length are told apart", () => {
  expect(parsePuzzle({ from: "ABD" }, range).error).toEqual({
    code: "bad-position",
    field: "from",
    value: "ABD",
    pegs: ["A", "B", "C"],
  });
  expect(parsePuzzle({ disks: 3, to: "AB" }, range).error).toMatchObject({
    code: "size-mismatch",
    field: "to",
  });
});

test("a shuffle is never solved, and never the start that it replaces", () => {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  for (let disks = 1; disks <= 10; disks++) {
    let previous = "A".repeat(disks);
    for (let round = 0; round < 30; round++) {
      const { from, to } = shuffled(disks, random, previous);
      expect(from).toHaveLength(disks);
      expect([previous, to]).not.toContain(from);
      previous = from;
    }
  }
});
