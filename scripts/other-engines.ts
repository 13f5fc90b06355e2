import { existsSync, readdirSync } from "node:fs";
import { onPath } from "./browser.ts";

const first = (paths: readonly string[]): string | undefined => paths.find((path) => existsSync(path));

export const findFirefox = (): string | undefined =>
  first([
    ...["firefox-esr", "firefox"].flatMap(onPath),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
  ]);

/** WebKitGTK's own small browser, where its driver and a virtual screen are there too. */
export function findWebKit(): string | undefined {
  if (!["WebKitWebDriver", "xvfb-run", "xauth"].every((command) => first(onPath(command)))) return undefined;
  const libraries = ["/usr/libexec", ...readdirSync("/usr/lib").map((name) => `/usr/lib/${name}`)];
  const versions = ["webkit2gtk-4.1", "webkit2gtk-4.0", "webkitgtk-6.0"];
  return first(versions.flatMap((version) => libraries.map((folder) => `${folder}/${version}/MiniBrowser`)));
}

export const ENGINES = {
  firefox: { find: findFirefox, packages: ["firefox-esr"] },
  webkit: { find: findWebKit, packages: ["webkit2gtk-driver", "xvfb", "xauth"] },
};

export type EngineName = keyof typeof ENGINES;

/** All of them, or those that `ENGINES` names. */
export function chosenEngines(): EngineName[] {
  const all = Object.keys(ENGINES);
  const names = process.env.ENGINES?.split(",") ?? all;
  if (names.some((name) => !all.includes(name))) throw new Error(`ENGINES must be among ${all.join(",")}.`);
  return names as EngineName[];
}
