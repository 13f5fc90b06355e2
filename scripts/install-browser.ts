import { aptInstall, canUseApt, run } from "./apt.ts";
import { findBrowser } from "./browser.ts";

if (!findBrowser() && canUseApt()) {
  console.log("No browser found. Installing Debian's chromium and Chinese fonts with apt-get...");
  aptInstall(["chromium", "fonts-noto-cjk"]);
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
