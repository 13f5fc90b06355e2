import { cpus } from "node:os";
import { measureApp } from "./app.ts";
import { measureAppLimits } from "./app-limits.ts";
import { measureCommand } from "./command.ts";
import { measureCommandLimits } from "./command-limits.ts";
import { measureDetail } from "./detail.ts";
import { measureDrawing } from "./drawing.ts";
import { type Figure, holds } from "./figure.ts";
import { measureMarking } from "./marking.ts";
import { measureNative } from "./native.ts";
import { measureTraces } from "./traces.ts";

const SUITES: Record<string, () => Promise<Figure[]>> = {
  app: measureApp,
  traces: measureTraces,
  detail: measureDetail,
  drawing: measureDrawing,
  marking: measureMarking,
  native: measureNative,
  command: measureCommand,
  limits: async () => [...(await measureCommandLimits()), ...(await measureAppLimits())],
};

const chosen = process.argv.slice(2);
console.log(`${cpus().length} x ${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, measure] of Object.entries(SUITES)) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  for (const figure of await measure()) {
    const { value, unit, atMost, atLeast } = figure;
    const target =
      atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : "";
    const verdict = target && `${holds(figure) ? "ok" : "MISSED"} (${target})`;
    console.log(`${figure.name.padEnd(58)}${value.toFixed(2).padStart(9)} ${unit.padEnd(4)} ${verdict}`);
    if (!holds(figure)) process.exitCode = 1;
  }
}
