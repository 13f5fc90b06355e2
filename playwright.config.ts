import { defineConfig } from "@playwright/test";
import { findShell, launchOptions } from "./scripts/browser.ts";
import { freePort } from "./scripts/free-port.ts";

// Workers load this file again; the variable keeps them on the port that the runner chose.
process.env.HANOI_TEST_PORT ??= String(await freePort());
const port = process.env.HANOI_TEST_PORT;

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  projects: [
    { name: "short", grepInvert: /@long/ },
    // A test with the tag @further is in both, and goes further here.
    { name: "long", grep: /@long|@further/ },
  ],
  fullyParallel: true,
  // One more than the cores, since a test spends a fifth of its time waiting for the next frame.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "dot",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    locale: "en-US",
    // Only the offline tests need the whole app stored on each visit.
    serviceWorkers: "block",
    // Tests of motion, or of what it could hide, use `MOVING`.
    reducedMotion: "reduce",
    launchOptions: launchOptions(findShell()),
  },
  webServer: { command: `node dist/cli/main.js serve --no-open --port ${port}`, port: Number(port) },
});
