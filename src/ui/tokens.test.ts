import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { contrast } from "../../e2e/support/contrast.ts";

const [light, dark] = readFileSync("src/ui/tokens.css", "utf8")
  .split("@media")
  .map((part) =>
    Object.fromEntries([...part.matchAll(/(--[\w-]+):[^;#]*(#\w{6})/g)].map((match) => match.slice(1))),
  );
const channels = (hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));

test("contrast is measured as WCAG has it", () => {
  expect(contrast(channels("#000000"), channels("#ffffff"))).toBeCloseTo(21);
  expect(contrast(channels("#ffffff"), channels("#777777"))).toBeCloseTo(4.48);
});

test.each([
  ["light", light],
  ["dark", { ...light, ...dark }],
])("the number on each of the ten disks has a contrast of 4.5 or more in the %s theme", (_, theme) => {
  for (let disk = 1; disk <= 10; disk++) {
    const ratio = contrast(channels(theme["--on-disk"]), channels(theme[`--disk-${disk}`]));
    expect(ratio, `disk ${disk}`).toBeGreaterThanOrEqual(4.5);
  }
});
