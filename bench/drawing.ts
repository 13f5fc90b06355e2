import type { Browser, Page } from "@playwright/test";
import { withServedApp } from "../scripts/served-app.ts";
import type { ScriptId } from "../src/runner/languages.ts";
import { openWarm, timeSteps } from "./detail.ts";
import type { Figure } from "./figure.ts";
import { heapOf, SLOWEST_TAP_MS, tapFigures } from "./page.ts";
import { timeLines, timeRun } from "./traces.ts";

/** Five sides of a Koch curve of depth 6 have 20,480 strokes, in 27,305 calls. */
const [STROKES, CALLS] = [20_480, 27_305];

const SNOWFLAKE: Record<ScriptId, string> = {
  python: `from turtle import *
def side(size, depth):
    if depth == 0:
        forward(size)
        return
    for turn in (60, -120, 60, 0):
        side(size / 3, depth - 1)
        left(turn)
for _ in range(5):
    side(300, 6)
    right(72)`,
  javascript: `function side(size, depth) {
  if (depth === 0) return turtle.forward(size);
  for (const turn of [60, -120, 60, 0]) {
    side(size / 3, depth - 1);
    turtle.left(turn);
  }
}
for (let i = 0; i < 5; i++) {
  side(300, 6);
  turtle.right(72);
}`,
};

async function draw(browser: Browser, url: string, language: ScriptId): Promise<[Page, number]> {
  const page = await openWarm(browser, url, language);
  const wait = await timeRun(page, SNOWFLAKE[language], CALLS);
  if ((await page.locator("[data-drawing]").getAttribute("data-strokes")) !== String(STROKES))
    throw new Error("The drawing is not whole.");
  return [page, wait];
}

async function ready(browser: Browser, url: string, language: ScriptId): Promise<Figure[]> {
  const [page, wait] = await draw(browser, url, language);
  const lined = await timeLines(page);
  const heap = await heapOf(page);
  await page.close();
  return [
    { name: `20,480 strokes in ${language}`, value: wait, unit: "s", atMost: 2 },
    { name: "  and their lines and data", value: lined, unit: "s" },
    { name: "  the page's heap, with its lines", value: heap, unit: "MB" },
  ];
}

async function steps(browser: Browser, url: string): Promise<number[]> {
  const [page] = await draw(browser, url, "javascript");
  await timeLines(page);
  await page.getByRole("radio", { name: "By call" }).check();
  await page.getByRole("slider").fill("1000");
  return timeSteps(page, false);
}

export function measureDrawing(): Promise<Figure[]> {
  return withServedApp(async (browser, url) => [
    ...(await ready(browser, url, "python")),
    ...(await ready(browser, url, "javascript")),
    ...(await tapFigures("A step among them", () => steps(browser, url), SLOWEST_TAP_MS)),
  ]);
}
