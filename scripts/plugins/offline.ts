import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import { type Build, linkedIn, PAGE } from "../../src/app/offline/build.ts";

const MANIFEST = {
  name: "Hanoi Lab 汉诺塔实验室",
  short_name: "Hanoi Lab",
  description: "Play the Tower of Hanoi and learn recursion. 玩汉诺塔，学递归。",
  start_url: "./",
  display: "standalone",
  background_color: "#fbf7f0",
  theme_color: "#fbf7f0",
  lang: "en",
  scope: "./",
  icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png" })),
};

const sha256 = (data: Buffer | string): string => createHash("sha256").update(data).digest("hex");

function buildIn(folder: string): Build {
  const page = readFileSync(join(folder, PAGE), "utf8");
  const paths = readdirSync(join(folder, "assets")).map((name) => `assets/${name}`);
  const digests = Object.fromEntries(
    paths.sort().map((path) => [path, sha256(readFileSync(join(folder, path)))]),
  );
  return { version: sha256(page + JSON.stringify(digests)).slice(0, 12), digests, linked: linkedIn(page) };
}

/** Writes the service worker for the app that is in a folder. */
export async function writeServiceWorker(folder: string, target?: string[]): Promise<void> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    define: { __BUILD__: JSON.stringify(buildIn(folder)) },
    build: {
      write: false,
      target,
      lib: { entry: "src/app/offline/service-worker.ts", formats: ["iife"], name: "offline" },
    },
  })) as [Rolldown.RolldownOutput];
  writeFileSync(join(folder, "sw.js"), output[0].code);
}

/** The manifest and the service worker. `app/shell/offline.ts` registers it, and asks before an update. */
export function offline(included: boolean): Plugin {
  let target: string[] | undefined;
  return {
    name: "offline",
    apply: (_, { command }) => included && command === "build",
    configResolved(config) {
      target = [config.build.target || []].flat();
    },
    transformIndexHtml: () => [
      { tag: "link", attrs: { rel: "manifest", href: "./manifest.webmanifest" }, injectTo: "head" },
    ],
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "manifest.webmanifest", source: JSON.stringify(MANIFEST) });
    },
    writeBundle: ({ dir }) => writeServiceWorker(dir as string, target),
  };
}
