import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { findBrowser } from "./browser.ts";

function run(command: string): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, { stdio: "inherit", shell: true, env }).status === 0;
}

function canUseApt(): boolean {
  const release = "/etc/os-release";
  return (
    process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, "utf8"))
  );
}

if (!findBrowser() && canUseApt()) {
  console.log("No browser found. Installing Debian's chromium and Chinese fonts with apt-get...");
  run("apt-get update -qq && apt-get install -y -qq chromium fonts-noto-cjk");
}
if (!findBrowser()) {
  console.log("No browser found. Downloading Playwright's Chromium...");
  run("npx playwright install --no-shell chromium");
}

const browser = findBrowser();
if (browser) {
  console.log(`Browser tests use ${browser}`);
} else {
  console.error("No browser could be installed. Install Chrome or Chromium, or set CHROME_PATH to one.");
  process.exit(1);
}
