import { launch } from "puppeteer-core";
import { findFirefox } from "../../scripts/other-engines.ts";
import { type Driver, WINDOW } from "./driver.ts";

export async function openFirefox(): Promise<Driver> {
  // Puppeteer's profile already has telemetry and updates off.
  const browser = await launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: WINDOW,
  });
  const page = await browser.newPage();
  return {
    pid: browser.process()?.pid as number,
    goto: async (url) => void (await page.goto(url)),
    evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
    async stroke([start, ...rest]) {
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}
