import { expect, test } from "vitest";
import { langOf } from "./lang.ts";

test("regional tags choose their language", () => {
  expect(["zh-TW", "EN_gb", "fr", "zhx"].map(langOf)).toEqual(["zh", "en", undefined, undefined]);
});
