import fc from "fast-check";
import { expect, test } from "vitest";
import { compareOutput, rulesOf } from "./compare.ts";

const compared = (got, wanted, order) =>
  compareOutput(got, wanted, rulesOf({ order, tests: [{ returns: wanted }] }));

test.each([
  ["1 2 \r\n3\t\r\n\r\n", "1 2\n3", undefined],
  ["", "\n", undefined],
  ["0.3333333333", "0.333333", undefined],
  ["平均 2", "平均 2.0", undefined],
  ["-0.00", "0.00", undefined],
  ["0.33", "0.333333", "other"],
  ["2.0", "2", "other"],
  ["007", "7", "other"],
  ["9007199254740993 0.5", "9007199254740992 0.5", "other"],
  ["1.2.4", "1.2.3", "other"],
  ["2 1\n1 2", "1 2\n2 1", "order"],
  ["[3, 1]", "[1, 3]", "order"],
  ["C -> A\nA -> B", "A -> C\nA -> B", "other"],
  [" 5", "5", "spacing"],
  ["1\n2", "1 2", "spacing"],
  ["\nA->C", "A -> C", "spacing"],
  ["平均：0.333333", "平均： 0.3333333", "spacing"],
  ["Yes", "YES", "case"],
  ["答案是 5", "5", "label"],
  ["Enter n:\n\nf(3) = 6", "6", "label"],
  ["Step 1: A\nStep 2: B", "A\nB", "label"],
  ["not prime", "prime", "other"],
  ["x = -5", "5", "other"],
  ["Answer: 15", "5", "other"],
  ["\n", "0", "nothing"],
])("%j for %j: %s", (got, wanted, kind) => {
  expect(compared(got, wanted)?.kind).toBe(kind);
});

test.each([
  ["lines", "b a\nc", "c\nb a", undefined],
  ["lines", "a b\nc", "c\nb a", "other"],
  ["all", "a b\nc", "c\nb a", undefined],
  ["lines", "a\na\nb", "a\nb\nb", "other"],
  ["lines", "3 1 2", "1 2 3", undefined],
  ["lines", "3  1 2", "1 2 3", "spacing"],
  ["lines", "[[2, 1], [1, 2]]", "[[1, 2], [2, 1]]", undefined],
  ["lines", "[[1, 2], [1, 2]]", "[[1, 2], [2, 1]]", "other"],
  ["all", "[[3], [2, 1]]", "[[1, 2], [3]]", undefined],
  ["all", "[[2], [3, 1]]", "[[1, 2], [3]]", "other"],
  ["lines", "10.5\n9.9999999", "10.0\n10.5", undefined],
])("with the order %s, %j for %j: %s", (order, got, wanted, kind) => {
  expect(compared(got, wanted, order)?.kind).toBe(kind);
});

const lines = fc.array(
  fc.array(fc.nat(20), { minLength: 1, maxLength: 4 }).map((items) => items.join(" ")),
  { minLength: 2, maxLength: 12 },
);

test("shuffled lines pass where the order is free, and are told so where it is not", () => {
  const both = lines.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
  );
  fc.assert(
    fc.property(both, (pair) => {
      const [wanted, got] = pair.map((all) => all.join("\n"));
      expect(compared(got, wanted, "lines")).toBeUndefined();
      expect(compared(got, wanted)?.kind).toBe(got === wanted ? undefined : "order");
    }),
  );
});

test("a changed line never passes, and is the one that is pointed at", () => {
  fc.assert(
    fc.property(lines, fc.nat(), fc.constantFrom("fixed", "lines", "all"), (all, place, order) => {
      const at = place % all.length;
      const { got } = compared(all.with(at, "99").join("\n"), all.join("\n"), order);
      expect([got.at, got.lines[got.at - got.first]]).toEqual([at + 1, "99"]);
    }),
  );
});
