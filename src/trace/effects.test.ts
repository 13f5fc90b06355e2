import fc from "fast-check";
import { expect, test } from "vitest";
import { fold } from "./effects.ts";

const effectsOf = (count) =>
  Array.from({ length: count }, (_, index) => ({ name: "add", args: [String(index)] }));

test("seeks in any order give what a plain fold gives", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(600), { minLength: 1 }), (counts) => {
      const at = fold(7, (sum, { args }) => sum + Number(args[0]), effectsOf(600));
      expect(counts.map(at)).toEqual(counts.map((count) => 7 + (count * (count - 1)) / 2));
    }),
  );
});

test("a seek does not begin again at the start", () => {
  let applied = 0;
  const at = fold(0, () => ++applied, effectsOf(10_000));
  at(10_000);
  at(9000);
  expect(applied).toBeLessThan(10_200);
});
