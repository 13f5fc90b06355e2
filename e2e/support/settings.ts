import { readFileSync } from "node:fs";
import { press } from "./app.ts";

export const said = (page) => page.locator(".progress-tools [role=status]");
export const question = (page) => page.getByRole("dialog", { name: "Import progress" });

/** Gives a file to Import, in Settings that are open. It may be a path, a download, or saves by their names. */
export function give(page, file) {
  const saved = () => Buffer.from(JSON.stringify({ app: "hanoi-lab", version: 1, saves: file }));
  return page
    .locator("dialog input[type=file]")
    .setInputFiles(
      typeof file === "string"
        ? file
        : { name: "progress.json", mimeType: "application/json", buffer: file.buffer ?? saved() },
    );
}

/** Imports a file into a device that has been used, to where the app offers. */
export async function importFile(page, file) {
  await press(page, "Settings");
  await give(page, file);
  await press(question(page), "Import");
}

export async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}
