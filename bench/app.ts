import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Browser, CDPSession, Page } from "@playwright/test";
import { withServedApp } from "../scripts/served-app.ts";
import { type Figure, percentile } from "./figure.ts";

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };
const CPU_SLOWDOWN = 4;
const TAPS = "ABACBCABCACBABACBCBACABCABACBCABCACBABCA";
const SHORTEST_REPORTED_MS = 16;
// Three taps a second, each as long as a quick finger rests on the glass.
const TOUCH_MS = 70;
const TAP_GAP_MS = 260;
// Chromium keeps two cores busy for most of a second after it makes a context, whatever the page.
const BROWSER_START_MS = 1500;

export function measureApp(): Promise<Figure[]> {
  return withServedApp(async (browser, url) => [
    await firstLoad(browser, url),
    ...fileSizes(),
    ...(await tapLatency(browser, url)),
    ...(await topSpeed(browser, url, "phone", PHONE)),
    ...(await topSpeed(browser, url, "desktop", DESKTOP)),
  ]);
}

function fileSizes(): Figure[] {
  const element = gzipSync(readFileSync("dist/hanoi-tower.js")).length;
  return [
    { name: "The element, gzipped", value: element / 1000, unit: "kB", atMost: 25 },
    {
      name: "The one-file app",
      value: readFileSync("dist/app/hanoi.html").length / 1e6,
      unit: "MB",
      atMost: 2,
    },
  ];
}

async function openSlowed(
  browser: Browser,
  url: string,
  viewport: typeof PHONE,
): Promise<[Page, CDPSession]> {
  const page = await browser.newPage({ viewport, hasTouch: true, locale: "en", serviceWorkers: "block" });
  await sleep(BROWSER_START_MS);
  await page.goto(url);
  await page.locator("[data-disk]").first().waitFor();
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  return [page, session];
}

async function firstLoad(browser: Browser, url: string): Promise<Figure> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(url, { waitUntil: "networkidle" });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return { name: "Play's first load, gzipped", value: bytes / 1000, unit: "kB", atMost: 45 };
}

/** From the finger's release to the frame on screen, as the browser's Event Timing reports it in 8 ms steps. */
async function timeTaps(browser: Browser, url: string): Promise<number[]> {
  const [page, session] = await openSlowed(browser, `${url}#/play?disks=10`, PHONE);
  await page.evaluate(`
    window.releases = [];
    window.latencies = {};
    addEventListener("pointerup", (event) => releases.push(event.timeStamp));
    new PerformanceObserver((list) => {
      for (const { name, startTime, duration } of list.getEntries()) if (name === "pointerup") latencies[releases.indexOf(startTime)] = duration;
    }).observe({ type: "event", durationThreshold: ${SHORTEST_REPORTED_MS} });`);
  for (const peg of TAPS) {
    const finger = { x: ("ABC".indexOf(peg) + 0.5) * (PHONE.width / 3), y: PHONE.height / 2 };
    await sleep(TAP_GAP_MS);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [finger] });
    await sleep(TOUCH_MS);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await page.locator('[data-moves="20"]').waitFor();
  await sleep(TAP_GAP_MS);
  const reported = await page.evaluate<Record<number, number>>("latencies");
  if ((-1) in reported) throw new Error("A timing entry matches no tap.");
  const latencies = [...TAPS].map((_, tap) => reported[tap] ?? SHORTEST_REPORTED_MS);
  await page.close();
  return latencies;
}

/** Each tap is played in three fresh pages and its middle time taken, which sheds the machine's hiccups. */
async function tapLatency(browser: Browser, url: string): Promise<Figure[]> {
  const games = [await timeTaps(browser, url), await timeTaps(browser, url), await timeTaps(browser, url)];
  const taps = [...TAPS].map((_, tap) =>
    percentile(
      games.map((game) => game[tap] as number),
      0.5,
    ),
  );
  return [
    { name: `Tap to paint, median of ${TAPS.length} taps`, value: percentile(taps, 0.5), unit: "ms" },
    {
      name: "Tap to paint, slowest tap (middle of 3 games)",
      value: percentile(taps, 1),
      unit: "ms",
      atMost: 50,
    },
    { name: "Tap to paint, slowest single reading", value: percentile(games.flat(), 1), unit: "ms" },
  ];
}

async function topSpeed(
  browser: Browser,
  url: string,
  name: string,
  viewport: typeof PHONE,
): Promise<Figure[]> {
  const [page, session] = await openSlowed(browser, `${url}#/watch?disks=64`, viewport);
  await page.getByLabel("Speed").selectOption("whole");

  async function run(): Promise<{ fps: number; heap: number }> {
    await page.getByRole("button", { name: "Play", exact: true }).click();
    const fps = await page.evaluate<number>(`new Promise((done) => {
      const start = performance.now();
      let frames = 0;
      requestAnimationFrame(function count() {
        frames++;
        if (performance.now() - start < 9000) requestAnimationFrame(count);
        else done(frames / 9);
      });
    })`);
    await page.locator(`[data-position="${"C".repeat(64)}"]`).waitFor();
    await session.send("HeapProfiler.collectGarbage");
    return { fps, heap: (await session.send("Runtime.getHeapUsage")).usedSize / 1e6 };
  }

  const [first, second, third] = [await run(), await run(), await run()];
  await page.close();
  const fps = Math.min(first.fps, second.fps, third.fps);
  return [
    { name: `64 disks at top speed, ${name}, slowest of 3 runs`, value: fps, unit: "fps", atLeast: 50 },
    {
      name: `Heap growth from run 1 to run 3, ${name}`,
      value: third.heap - first.heap,
      unit: "MB",
      atMost: 1,
    },
  ];
}
