import { expect, test } from "vitest";
import { parseStep } from "./view-params.ts";

test("a step is read as people paste it, within the solution", () => {
  expect(["1,023", "１０２３", " 1023 "].map((text) => parseStep(text, 1023n).value)).toEqual([
    1023n,
    1023n,
    1023n,
  ]);
  for (const text of ["1024", "-1", "2.5", "2,5", "", "1e3"]) expect(parseStep(text, 1023n).ok).toBe(false);
});
