import { gzipSync } from "node:zlib";
import type { Browser, CDPSession, Page } from "@playwright/test";
import { withServedApp } from "../scripts/served-app.ts";
import { type Figure, percentile } from "./figure.ts";

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };
const CPU_SLOWDOWN = 4;

export function measureApp(): Promise<Figure[]> {
  return withServedApp(async (browser, url) => [
    await firstLoad(browser, url),
    ...(await tapLatency(browser, url)),
    ...(await topSpeed(browser, url, "phone", PHONE)),
    ...(await topSpeed(browser, url, "desktop", DESKTOP)),
  ]);
}

async function openSlowed(
  browser: Browser,
  url: string,
  viewport: typeof PHONE,
): Promise<[Page, CDPSession]> {
  const page = await browser.newPage({ viewport, hasTouch: true, locale: "en", serviceWorkers: "block" });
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

/** From the finger's release to the first task after the frame that shows its result. */
async function tapLatency(browser: Browser, url: string): Promise<Figure[]> {
  const [page] = await openSlowed(browser, `${url}#/play?disks=10`, PHONE);
  await page.evaluate(`
    window.latencies = [];
    addEventListener("pointerup", ({ timeStamp }) => requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => latencies.push(performance.now() - timeStamp);
      channel.port2.postMessage(0);
    }));`);
  for (const peg of "ABACBCABCACBABACBCBACABCABACBCABCACBABCA") {
    await page.touchscreen.tap(("ABC".indexOf(peg) + 0.5) * (PHONE.width / 3), PHONE.height / 2);
    await page.waitForTimeout(150);
  }
  await page.locator('[data-moves="20"]').waitFor();
  const latencies = await page.evaluate<number[]>("latencies");
  await page.close();
  return [
    { name: "Tap to paint, median of 40", value: percentile(latencies, 0.5), unit: "ms" },
    { name: "Tap to paint, slowest", value: percentile(latencies, 1), unit: "ms", atMost: 50 },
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
