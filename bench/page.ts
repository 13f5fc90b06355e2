import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "@playwright/test";
import { type Figure, percentile } from "./figure.ts";

export const PHONE = { width: 360, height: 740 };
export const DESKTOP = { width: 1280, height: 800 };
const CPU_SLOWDOWN = 4;
const SHORTEST_REPORTED_MS = 16;
// Three taps a second, each as long as a quick finger rests on the glass.
const TOUCH_MS = 70;
const TAP_GAP_MS = 260;
// Chromium keeps two cores busy for most of a second after it makes a context, whatever the page.
const BROWSER_START_MS = 1500;

export async function openPage(browser: Browser, url: string, viewport: typeof PHONE): Promise<Page> {
  const page = await browser.newPage({ viewport, hasTouch: true, locale: "en", serviceWorkers: "block" });
  await sleep(BROWSER_START_MS);
  await page.goto(url);
  return page;
}

export async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
}

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole("button", { name, exact: true }).click();

/** In MB, after garbage collection, without the workers. */
export async function heapOf(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  return (await session.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

/** From the finger's release to the frame on screen, as the browser's Event Timing reports it in 8 ms steps. */
export async function timeTaps(
  page: Page,

  fingers: readonly { x: number; y: number }[],
  /** A slider answers the touch, and a button the release. */
  answered = "pointerup",
): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  await page.evaluate(`
    window.releases = [];
    window.latencies = {};
    addEventListener("${answered}", (event) => releases.push(event.timeStamp));
    new PerformanceObserver((list) => {
      for (const { name, startTime, duration } of list.getEntries()) if (name === "${answered}") latencies[releases.indexOf(startTime)] = duration;
    }).observe({ type: "event", durationThreshold: ${SHORTEST_REPORTED_MS} });`);
  for (const finger of fingers) {
    await sleep(TAP_GAP_MS);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [finger] });
    await sleep(TOUCH_MS);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await sleep(2 * TAP_GAP_MS);
  const reported = await page.evaluate<Record<number, number>>("latencies");
  if ((-1) in reported) throw new Error("A timing entry matches no tap.");
  return fingers.map((_, tap) => reported[tap] ?? SHORTEST_REPORTED_MS);
}

/** Each tap is played in three fresh pages and its middle time taken, which sheds the machine's hiccups. */
export async function tapFigures(
  name: string,
  play: () => Promise<number[]>,
  atMost?: number,
): Promise<[Figure, Figure, Figure]> {
  const rounds = [await play(), await play(), await play()];
  const taps = (rounds[0] as number[]).map((_, tap) =>
    percentile(
      rounds.map((round) => round[tap] as number),
      0.5,
    ),
  );
  return [
    { name: `${name}, median of ${taps.length}`, value: percentile(taps, 0.5), unit: "ms" },
    { name: "  slowest (middle of 3 pages)", value: percentile(taps, 1), unit: "ms", atMost },
    { name: "  slowest single reading", value: percentile(rounds.flat(), 1), unit: "ms" },
  ];
}

export const SLOWEST_TAP_MS = 50;
