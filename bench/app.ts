import { readFileSync } from "node:fs";

import { gzipSync } from "node:zlib";
import type { Browser, Page } from "@playwright/test";
import { withServedApp } from "../scripts/served-app.ts";
import type { Figure } from "./figure.ts";
import { DESKTOP, heapOf, openPage, PHONE, SLOWEST_TAP_MS, slowDown, tapFigures, timeTaps } from "./page.ts";

/** A first visit to the tallest tower, and a whole game up to its win. */
const GAMES = [
  { disks: 10, taps: "ABACBCABCACBABACBCBACABCAB" },
  { disks: 3, taps: "ACABCBACBABCAC" },
];
const BARE_PAGE = `data:text/html,<button style="width:100%;height:90vh" onclick="this.textContent++">0</button>`;

export function measureApp(): Promise<Figure[]> {
  return withServedApp(async (browser, url) => [
    await firstLoad(browser, url),
    ...fileSizes(),
    ...(await taps(browser, url)),
    ...(await topSpeed(browser, url, "phone", PHONE)),
    ...(await topSpeed(browser, url, "desktop", DESKTOP)),
  ]);
}

function fileSizes(): Figure[] {
  const element = gzipSync(readFileSync("dist/hanoi-tower.js")).length;
  return [
    { name: "The element, gzipped", value: element / 1000, unit: "kB", atMost: 30 },
    {
      name: "The one-file app",
      value: readFileSync("dist/app/hanoi.html").length / 1e6,
      unit: "MB",
      atMost: 3.2,
    },
  ];
}

async function openSlowed(browser: Browser, url: string, viewport: typeof PHONE): Promise<Page> {
  const page = await openPage(browser, url, viewport);
  await page.locator("[data-disk]").first().waitFor();
  await slowDown(page);
  return page;
}

async function firstLoad(browser: Browser, url: string): Promise<Figure> {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const bodies: Promise<Buffer>[] = [];
  page.on("response", (response) => bodies.push(response.body()));
  await page.goto(url, { waitUntil: "networkidle" });
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  await page.close();
  return { name: "Play's first load, gzipped", value: bytes / 1000, unit: "kB", atMost: 35 };
}

const fingersOn = (pegs: string): { x: number; y: number }[] =>
  [...pegs].map((peg) => ({ x: ("ABC".indexOf(peg) + 0.5) * (PHONE.width / 3), y: PHONE.height / 2 }));

async function playGames(browser: Browser, url: string): Promise<number[]> {
  const latencies: number[] = [];
  for (const { disks, taps } of GAMES) {
    const page = await openSlowed(browser, `${url}#/play?disks=${disks}`, PHONE);
    latencies.push(...(await timeTaps(page, fingersOn(taps))));
    await page.locator(`[data-moves="${taps.length / 2}"]`).waitFor();
    await page.close();
  }
  return latencies;
}

/** The same taps on one button that counts them: what the machine and the browser take by themselves. */
async function tapBareButton(browser: Browser): Promise<number[]> {
  const page = await openPage(browser, BARE_PAGE, PHONE);
  await slowDown(page);
  const latencies = await timeTaps(page, fingersOn(GAMES.map(({ taps }) => taps).join("")));
  await page.close();
  return latencies;
}

async function taps(browser: Browser, url: string): Promise<Figure[]> {
  const own = await tapFigures("Tap to paint", () => playGames(browser, url), SLOWEST_TAP_MS);
  const bare = await tapFigures("The same on a bare button", () => tapBareButton(browser));
  return [
    ...own,
    ...bare,
    {
      name: "Play's slowest tap over the bare button's",
      value: own[1].value / bare[1].value,
      unit: "",
      atMost: 2,
    },
  ];
}

async function topSpeed(
  browser: Browser,
  url: string,
  name: string,
  viewport: typeof PHONE,
): Promise<Figure[]> {
  const page = await openSlowed(browser, `${url}#/watch?disks=64`, viewport);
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
    return { fps, heap: await heapOf(page) };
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
