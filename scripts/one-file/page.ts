import { readFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { loneScript } from "../plugins/lone-script.ts";

const SCRIPT = /<script type="module"[^>]*>(.*)<\/script>/s;

/** Finishes the page that the one-file build left in a folder. Its script is deflated, which saves a fifth of the file. */
export async function oneFilePage(folder: string, target: string[]): Promise<string> {
  const icon = `data:image/svg+xml;base64,${readFileSync("src/app/icon.svg", "base64")}`;
  const built = readFileSync(`${folder}/index.html`, "utf8").replace(/\.\/icon-[\w-]+\.svg/, icon);
  const [unpack] = await loneScript("scripts/one-file/unpack.ts", "unpack", [], target);
  const page = built.replace(SCRIPT, (_, script: string) => {
    const packed = deflateRawSync(script, { level: 9 }).toString("base64");
    return `<script type="text/plain" id="packed">${packed}</script>\n<script type="module">${unpack.code}</script>`;
  });
  // The licences come last, because the charset must be within the first kilobyte.
  return `${page}<!--\n${readFileSync(`${folder}/licences.txt`, "utf8")}-->\n`;
}
