import { readFileSync } from "node:fs";
import { printable } from "../judge/report.ts";
import { builtApp } from "./built-app.ts";
import { byteSize } from "./progress.ts";
import { Refusal } from "./refusal.ts";
import { createWhole, replaceWhole } from "./whole-file.ts";

export function exportApp(file: string, { force }: { readonly force?: boolean }): void {
  const app = readFileSync(builtApp("hanoi.html"));
  const name = printable(file);
  try {
    (force ? replaceWhole : createWhole)(file, app);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "EEXIST") throw new Refusal(`${name} already exists. Add --force to replace it.`);
    throw new Refusal(
      `cannot write ${name}: ${code === "ENOENT" ? "its folder does not exist." : printable(message)}`,
    );
  }
  console.log(`Wrote ${name} (${byteSize(app.length)}). Open it in a browser; it needs no internet.`);
}
