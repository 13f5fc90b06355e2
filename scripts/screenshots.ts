import { mkdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { withServedApp } from "./served-app.ts";

interface Shot {
  readonly name: string;
  readonly address: string;
  readonly prepare?: (page: Page) => Promise<void>;
}

const SHOTS: readonly Shot[] = [
  {
    name: "play",
    address: "#/play?disks=5",
    async prepare(page) {
      await page.keyboard.type("acabcbacbabcacab");
      await page.locator(".play-controls .primary").click({ clickCount: 2 });
    },
  },
  {
    name: "learn",
    address: "#/learn?level=open-block",
    async prepare(page) {
      for (let step = 0; step < 6; step++) await page.locator(".step-controls .primary").click();
    },
  },
  { name: "watch", address: "#/watch?disks=4&step=6" },
  {
    name: "code",
    address: "#/code?example=maze&mode=python",
    async prepare(page) {
      await page.locator(".viewer").waitFor({ timeout: 90_000 });
      await page.keyboard.press("Home");
      for (let step = 0; step < 28; step++) await page.keyboard.press("ArrowRight");
    },
  },
];

mkdirSync("docs/images", { recursive: true });
await withServedApp(async (browser, url) => {
  for (const lang of ["en", "zh"]) {
    for (const { name, address, prepare } of SHOTS) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
      await page.goto(`${url}${address}&lang=${lang}`);
      await page.locator("[data-disk], .cm-content").first().waitFor();
      await prepare?.(page);
      // A hint and a board's arrow are fetched when they are first drawn.
      await page.waitForTimeout(900);
      await page.screenshot({ path: `docs/images/${name}-${lang}.png` });
      await page.close();
    }
  }
});
