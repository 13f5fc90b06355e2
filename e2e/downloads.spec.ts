import { cpSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { test as base, expect, LONG, press } from "./support/app.ts";
import { expectPass, saveData } from "./support/code.ts";
import { host } from "./support/host.ts";
import { deploy } from "./support/releases.ts";

const FILTER_PAGE = "<!doctype html><h1>Blocked by your school</h1>";
const named = (folder, pattern) =>
  readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name));
const status = (page) => page.locator(".run-status");
const controlled = (page) => page.waitForFunction("navigator.serviceWorker.controller !== null");

/** A copy of the app that a test may change while it is served. */
const test = base.extend({
  site: async ({ page: _ }, use, info) => {
    const folder = info.outputPath("site");
    cpSync("dist/app", folder, { recursive: true });
    const server = await host(folder);
    await use({ ...server, folder });
    server.close();
  },
});
test.use({ serviceWorkers: "allow" });
test.describe.configure({ timeout: 180_000 });

for (const [language, pattern] of [
  ["python", /pyodide\.asm\.wasm$/],
  ["javascript", /^assets.*\.wasm$/],
])
  test(
    `a filter's page in place of ${language}'s engine is named, and never kept`,
    LONG,
    async ({ page, site }) => {
      const [name] = named(site.folder, pattern);
      writeFileSync(`${site.folder}/${name}`, FILTER_PAGE);
      await page.goto(`${site.url}#/code?mode=${language}`);
      // The service worker has stored the app, or has refused to.
      await page.evaluate(async () => {
        const { installing } = await navigator.serviceWorker.register("sw.js");
        while (installing && !/activated|redundant/.test(installing.state))
          await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      });
      await press(page, "Run");
      await expect(status(page)).toContainText("network filter");
      cpSync(`dist/app/${name}`, `${site.folder}/${name}`);
      await page.reload();
      await expectPass(page);
    },
  );

test(
  "a missing Python file is named, and wrong files that an earlier version kept are replaced, also for offline use",
  LONG,
  async ({ page, site }) => {
    await page.goto(`${site.url}licences.txt`);
    await page.evaluate(
      async ([files, wrong]) => {
        for (const file of files) {
          const name = file.startsWith("python")
            ? "hanoi-lab-python"
            : `workbox-precache-v2-${location.origin}/`;
          await (await caches.open(name)).put(file, new Response(wrong));
        }
      },
      [[...named(site.folder, /\.wasm$/), "python/0.1/pyodide.mjs"], FILTER_PAGE],
    );
    const file = `${site.folder}/${named(site.folder, /pyodide-lock/)}`;
    renameSync(file, `${file}.away`);
    await page.goto(`${site.url}#/code?mode=python`);
    await controlled(page);
    await press(page, "Run");
    await expect(status(page)).toContainText("not on this site");
    renameSync(`${file}.away`, file);
    await expectPass(page);
    expect(await page.evaluate("caches.match('python/0.1/pyodide.mjs').then(Boolean)")).toBe(false);
    site.close();
    await page.reload();
    await expectPass(page);
    await page.getByRole("link", { name: "JavaScript" }).click();
    await expectPass(page);
  },
);

test(
  "a tab that another's update leaves behind is told to reload, and keeps its program",
  LONG,
  async ({ page, context, site }) => {
    await page.goto(site.url);
    await controlled(page);
    const other = await context.newPage();
    // So that typing does not load the engine before the update.
    await saveData(other);
    await other.goto(`${site.url}#/code?mode=javascript`);
    await other.getByRole("textbox", { name: "Program" }).fill('move("A", "C") // mine');

    await deploy(site.folder, "next");
    await page.evaluate("navigator.serviceWorker.ready.then((one) => void one.update())");
    await press(other.getByRole("alert"), "Close");
    await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);

    await expect(other.getByRole("alert")).toContainText("Another tab");
    await press(other, "Run");
    await expect(status(other)).toContainText("Reload the page");
    await Promise.all([other.waitForEvent("load"), press(other, "Reload")]);
    await expect(other.getByRole("textbox", { name: "Program" })).toContainText("// mine");
    await expectPass(other);
  },
);
