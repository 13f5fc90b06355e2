import { spawn } from "node:child_process";
import { once } from "node:events";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "./browser.ts";

export async function serveApp(): Promise<{ url: string; close(): void }> {
  const server = spawn(process.execPath, ["dist/cli/main.js", "serve", "--port", "0", "--no-open"]);
  const [printed] = await once(server.stdout, "data");
  return { url: /http:\S+/.exec(String(printed))?.[0] as string, close: () => server.kill() };
}

/** Serves the built app and opens a browser for the length of `use`. */
export async function withServedApp<T>(use: (browser: Browser, url: string) => Promise<T>): Promise<T> {
  const site = await serveApp();
  const browser = await chromium.launch(launchOptions());
  try {
    return await use(browser, site.url);
  } finally {
    await browser.close();
    site.close();
  }
}
