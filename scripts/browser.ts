import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

// Ubuntu's `chromium-browser` is left out: it is often a stub that only asks for a snap.
const COMMANDS = ["chromium", "google-chrome", "google-chrome-stable", "microsoft-edge"];
const INSTALLS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  "C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe",
];

const FEATURES_OFF = [
  // Every new window would load these two pages of the browser's own, which is a fifth of a short test.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"],
  // The flag replaces Playwright's, so its own choices are repeated.
  ...["AimEnabled", "LensOverlay", "MediaRouter", "OptimizationHints", "PreconnectToSearch", "PaintHolding"],
  ...["NetworkTimeServiceQuerying", "HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable"],
  ...["DestroyProfileOnBrowserClose", "ThirdPartyStoragePartitioning", "SuppressFullscreenFromUnfocusedView"],
  ...["AvoidUnnecessaryBeforeUnloadCheckSync", "AvoidCorsURLLoaderRestartOnRedirect"],
];

export const onPath = (command: string): string[] =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, command));

export function findBrowser(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file.`);
  const places = [...COMMANDS.flatMap(onPath), ...INSTALLS, chromium.executablePath()];
  return chosen || places.find((path) => existsSync(path));
}

/** Chromium's engine without its windows, which opens a page in half the time. A chosen browser comes first. */
export const findShell = (): string | undefined =>
  process.env.CHROME_PATH ? undefined : onPath("chromium-headless-shell").find((path) => existsSync(path));

export function launchOptions(executablePath = findBrowser()): LaunchOptions {
  return {
    executablePath,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-gpu",
      `--disable-features=${FEATURES_OFF}`,
    ],
  };
}
