import { appendFileSync, cpSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { findBrowser } from "../scripts/browser.ts";
import { expect, expectPosition, LONG, playMoves, press, test } from "./support/app.ts";
import { expectPass } from "./support/code.ts";
import { hanoi } from "./support/command.ts";
import { host } from "./support/host.ts";

const open = (page, name) => page.getByRole("link", { name, exact: true }).click();

async function runSolution(page, language) {
  await page.evaluate(() => location.assign("#/code?task=hanoi"));
  await open(page, language);
  await expectPass(page);
}

async function visitEveryScreen(page) {
  for (const [screen, sign] of [
    ["Watch", "Call tree"],
    ["Learn", "The elephant in the fridge"],
    ["Class", "Start the lesson"],
  ]) {
    await open(page, screen);
    await expect(page.getByText(sign).first()).toBeVisible();
  }
  await runSolution(page, "JavaScript");
}

test("the exported file runs from disk with no request, and says where Python is", async ({
  page,
  context,
}, info) => {
  const file = info.outputPath("hanoi.html");
  writeFileSync(file, "precious");
  expect([hanoi(["export", file]).status, readFileSync(file, "utf8")]).toEqual([2, "precious"]);
  expect(hanoi(["export", file, "--force"]).status).toBe(0);
  expect(statSync(file).size).toBeLessThanOrEqual(3.2e6);

  const requests = new Set();
  context.on(
    "request",
    (request) => /^(blob|data):/.test(request.url()) || requests.add(request.url().split("#")[0]),
  );
  await page.goto(String(pathToFileURL(file)));
  await playMoves(page, "AC");
  await page.reload();
  await expectPosition(page, "CAA");
  await visitEveryScreen(page);
  await open(page, "Python");
  await expect(page.getByRole("alert")).toContainText("hanoi serve");
  expect([...requests]).toEqual([String(pathToFileURL(file))]);
});

test("the hosted app offers the same file", async ({ page }) => {
  await page.goto("");
  await press(page, "Settings");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    open(page, "Download the app as one offline file"),
  ]);
  expect(readFileSync(await download.path()).equals(readFileSync("dist/app/hanoi.html"))).toBe(true);
});

test.describe("with its service worker", LONG, () => {
  test.use({ serviceWorkers: "allow" });
  const stored = (page) => page.waitForFunction("navigator.serviceWorker.controller !== null");

  test("under a sub-path, the app works offline after one visit, Python after one use", async ({ page }) => {
    test.setTimeout(240_000);
    const site = await host("dist/app", "/school/tools/");
    try {
      await page.goto(site.url);
      await stored(page);
      await runSolution(page, "Python");
    } finally {
      site.close();
    }
    await page.reload();
    await visitEveryScreen(page);
    await runSolution(page, "Python");
  });

  test("under a sub-path, the app is installable", async ({ playwright, launchOptions }) => {
    // The headless shell cannot install, and finds no fault with any page.
    const browser = await playwright.chromium.launch({ ...launchOptions, executablePath: findBrowser() });
    const site = await host("dist/app", "/school/tools/");
    try {
      const page = await browser.newPage();
      await page.goto(site.url);
      await stored(page);
      const session = await page.context().newCDPSession(page);
      const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
      expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    } finally {
      site.close();
      await browser.close();
    }
  });

  test("an update asks each tab before it reloads, and the game stays", async ({ page, context }, info) => {
    const folder = info.outputPath("site");
    cpSync("dist/app", folder, { recursive: true, filter: (path) => !path.includes("python") });
    const site = await host(folder);
    try {
      await page.goto(site.url);
      await stored(page);
      await playMoves(page, "AC");
      const other = await context.newPage();
      await other.goto(site.url);
      await other.evaluate("window.unreloaded = true");
      appendFileSync(`${folder}/sw.js`, "\n// the next release");
      await page.evaluate(
        "window.unreloaded = true; navigator.serviceWorker.ready.then((one) => void one.update())",
      );
      for (const tab of [page, other]) await expect(tab.getByRole("alert")).toContainText("new version");
      for (const tab of [page, other]) {
        expect(await tab.evaluate("window.unreloaded")).toBe(true);
        await Promise.all([tab.waitForEvent("load"), press(tab, "Reload")]);
        await expectPosition(tab, "CAA");
        await expect(tab.getByRole("alert")).toHaveCount(0);
      }
    } finally {
      site.close();
    }
  });
});

test("the app works where plain HTTP is no secure context, as on a classroom's network", async ({
  playwright,
  launchOptions,
  baseURL,
}) => {
  const args = [
    ...launchOptions.args,
    "--host-resolver-rules=MAP classroom.test 127.0.0.1",
    "--no-proxy-server",
  ];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage();
    await page.goto(baseURL.replace("127.0.0.1", "classroom.test"));
    expect(await page.evaluate("isSecureContext")).toBe(false);
    await visitEveryScreen(page);
    await runSolution(page, "Python");
    await open(page, "Class");
    await open(page, "Set a puzzle");
    await press(page, "Copy: Link");
    await expect(page.getByText("Copied.")).toBeVisible();
  } finally {
    await browser.close();
  }
});
