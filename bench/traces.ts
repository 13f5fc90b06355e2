import type { Browser, Page } from "@playwright/test";
import { withServedApp } from "../scripts/served-app.ts";
import type { ScriptId } from "../src/runner/languages.ts";
import type { Figure } from "./figure.ts";
import { heapOf, openPage, PHONE, press, SLOWEST_TAP_MS, slowDown, tapFigures, timeTaps } from "./page.ts";

const TYPING_MS = 10_000;
const STEPS = 30;

/** Programs by their number of calls. */
const PROGRAMS: Record<string, Record<ScriptId, (calls: number) => string>> = {
  wide: {
    python: (calls) => `def count(n, start):
    if n <= 1: return n
    half = n // 2
    return count(half, start) + 1 + (count(n - 1 - half, start + half) if n > 2 else 0)
print(count(${calls}, 0))`,
    javascript: (calls) => `function count(n, start) {
  if (n <= 1) return n;
  const half = Math.floor(n / 2);
  return count(half, start) + 1 + (n > 2 ? count(n - 1 - half, start + half) : 0);
}
console.log(count(${calls}, 0));`,
  },
  deep: {
    python: (calls) => `def total(n):\n    return 1 if n == 1 else n + total(n - 1)\nprint(total(${calls}))`,
    javascript: (calls) =>
      `const total = (n) => (n === 1 ? 1 : n + total(n - 1));\nconsole.log(total(${calls}));`,
  },
};
const program = (shape: string, language: ScriptId, calls: number): string =>
  PROGRAMS[shape]?.[language](calls) as string;

/** The seconds from Run to a verdict that has just so many calls, and so was not cut short. */
export async function timeRun(page: Page, code: string, calls: number, verdict = "ran"): Promise<number> {
  await page.getByRole("textbox", { name: "Program" }).fill(code);
  await page.evaluate(`window.waited = new Promise((done) => addEventListener("click", ({ timeStamp }) => {
    window.pressedAt = timeStamp;
    new MutationObserver(() => document.querySelector("[data-verdict]:not([data-old])") && done(performance.now() - timeStamp))
      .observe(document.body, { subtree: true, childList: true });
  }, { once: true, capture: true })); undefined`);
  await press(page, "Run");
  const waited = await page.evaluate<number>("waited");
  const traced = await page
    .locator(`[data-verdict="${verdict}"]`)
    .getAttribute("data-calls", { timeout: 1000 });
  return Number(traced) === calls ? waited / 1000 : Infinity;
}

/** The seconds from the last Run until its lines have come. A long run is shown before they do. */
export async function timeLines(page: Page): Promise<number> {
  await page.getByRole("radio", { name: "By line", disabled: false }).waitFor();
  return (await page.evaluate<number>("performance.now() - pressedAt")) / 1000;
}

async function openFree(browser: Browser, url: string, language: ScriptId): Promise<Page> {
  const page = await openPage(browser, `${url}#/code?task=free&mode=${language}`, PHONE);
  await timeRun(page, program("deep", language, 2), 2);
  return page;
}

async function large(browser: Browser, url: string, language: ScriptId): Promise<Figure[]> {
  const page = await openFree(browser, url, language);
  const empty = await heapOf(page);
  const deep = await timeRun(page, program("deep", language, 1000), 1000);
  await timeRun(page, program("wide", language, 25_000), 25_000);
  await timeLines(page);
  const quarter = (await heapOf(page)) - empty;
  const wide = await timeRun(page, program("wide", language, 100_000), 100_000);
  const lined = await timeLines(page);
  const whole = (await heapOf(page)) - empty;
  await page.close();
  return [
    { name: `A depth of 1,000 in ${language}`, value: deep, unit: "s", atMost: 5 },
    { name: `100,000 calls in ${language}`, value: wide, unit: "s", atMost: 2 },
    { name: "  and their lines and data", value: lined, unit: "s" },
    { name: "  the trace's heap", value: whole, unit: "MB" },
    { name: "  per call, over that of 25,000 calls", value: whole / quarter / 4, unit: "", atMost: 1.1 },
  ];
}

async function stepThrough(browser: Browser, url: string, shape: string, calls: number): Promise<number[]> {
  const page = await openFree(browser, url, "javascript");
  await timeRun(page, program(shape, "javascript", calls), calls);
  await timeLines(page);
  // Just before the middle, where a deep trace is deepest.
  await page.getByRole("slider").fill("505");
  const box = await page.getByRole("button", { name: "Next", exact: true }).boundingBox();
  const place = (): Promise<string | null> => page.getByRole("slider").getAttribute("aria-valuetext");
  const before = await place();
  await slowDown(page);
  const latencies = await timeTaps(page, Array(STEPS).fill({ x: (box?.x ?? 0) + 20, y: (box?.y ?? 0) + 20 }));
  if ((await place()) === before) throw new Error("The taps made no step.");
  await page.close();
  return latencies;
}

/** Python's first verdict: with Run pressed at once, and after typing, also once a program has imported. */
async function waits(browser: Browser, url: string): Promise<Figure[]> {
  const code = `import math\n${program("deep", "python", 5)}`;
  const address = `${url}#/code?task=free&mode=python`;
  const cold = await openPage(browser, address, PHONE);
  await cold.evaluate('Object.defineProperty(navigator.connection, "saveData", { value: true })');
  const coldWait = await timeRun(cold, code, 5);
  await cold.close();

  const page = await openPage(browser, address, PHONE);
  async function afterTyping(name: string): Promise<Figure[]> {
    await page
      .getByRole("textbox", { name: "Program" })
      .pressSequentially("#".repeat(20), { delay: TYPING_MS / 20 });
    const wait = await timeRun(page, code, 5);
    return [
      { name, value: wait, unit: "s" },
      { name: "  over a cold start", value: wait / coldWait, unit: "", atMost: 0.2 },
    ];
  }
  const figures = [
    { name: "Python's first verdict, cold", value: coldWait, unit: "s" },
    ...(await afterTyping("After ten seconds of typing")),
    ...(await afterTyping("The same, after a program that imports")),
  ];
  await page.close();
  return figures;
}

export function measureTraces(): Promise<Figure[]> {
  return withServedApp(async (browser, url) => [
    ...(await large(browser, url, "python")),
    ...(await large(browser, url, "javascript")),
    ...(await tapFigures(
      "A step among 100,000 calls",
      () => stepThrough(browser, url, "wide", 100_000),
      SLOWEST_TAP_MS,
    )),
    ...(await tapFigures(
      "A step at a depth of 1,000",
      () => stepThrough(browser, url, "deep", 1000),
      SLOWEST_TAP_MS,
    )),
    ...(await waits(browser, url)),
  ]);
}
