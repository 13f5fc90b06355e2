import { aptInstall, canUseApt, run } from "./apt.ts";
import { findBrowser, findShell } from "./browser.ts";

if (!findBrowser() && canUseApt()) {
  console.log("No browser found. Installing Debian's chromium and Chinese fonts with apt-get...");
  aptInstall(["chromium", "fonts-noto-cjk"]);
}
// The tests are slower without the shell, but pass, so a failure here is no error.
if (findBrowser() === "/usr/bin/chromium" && !process.env.CHROME_PATH && !findShell() && canUseApt()) {
  console.log("Installing Debian's chromium-headless-shell with apt-get...");
  aptInstall(["chromium-headless-shell"]);
}
if (!findBrowser()) {
  console.log("No browser found. Downloading Playwright's Chromium...");
  run("npx playwright install --no-shell chromium");
}

const browser = findBrowser();
if (browser) {
  console.log(`Browser tests use ${findShell() ?? browser}`);
} else {
  console.error("No browser could be installed. Install Chrome or Chromium, or set CHROME_PATH to one.");
  process.exit(1);
}
