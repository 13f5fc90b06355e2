// Makes examples/post from the app's own exports, as a writer would.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { withServedApp } from "./served-app.ts";

const FOLDER = "examples/post";

async function saved(page: Page, name: string): Promise<Buffer<ArrayBuffer>> {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name }).click(),
  ]);
  return readFileSync(await download.path());
}

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(`${FOLDER}/images`, { recursive: true });
await withServedApp(async (browser, url) => {
  async function share(params: string): Promise<Page> {
    const page = await browser.newPage();
    await page.goto(`${url}#/watch?${params}`);
    await page.getByRole("button", { name: /^(Share|分享)$/ }).click();
    return page;
  }

  const page = await share("disks=3&lang=en");
  const { "outline.md": outline, ...images } = unzipSync(await saved(page, "save as Markdown"));
  images["images/playback.gif"] = await saved(page, "save as GIF");
  images["images/tree.svg"] = await saved(page, "The call tree: save as SVG");
  for (const [name, bytes] of Object.entries(images)) writeFileSync(`${FOLDER}/${name}`, bytes);
  writeFileSync(
    `${FOLDER}/README.md`,
    `${strFromU8(outline as Uint8Array)}\n## All seven moves\n\n![The moves, in a loop](images/playback.gif)\n\n## The call tree\n\n![Each call, above its two smaller ones](images/tree.svg)\n`,
  );

  for (const lang of ["en", "zh"])
    writeFileSync(
      `docs/images/solution-${lang}.gif`,
      await saved(await share(`disks=4&lang=${lang}`), "GIF"),
    );
});
