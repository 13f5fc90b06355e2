import { readFileSync } from "node:fs";
import { expect, expectMoves, expectPosition, playMoves, press, test } from "./support/app.ts";
import { textbook } from "./support/oracle.ts";

test("a reload, another size and a link all leave the game, with its undo and redo", async ({ page }) => {
  await page.goto("#/play?disks=4");
  await playMoves(page, "AB AC BC");
  await press(page, "Undo", "More disks");
  await page.goto("#/play?from=ABCA");
  await playMoves(page, "AC");
  await page.goto("#/play?disks=4");
  await expectPosition(page, "BCAA");
  await page.goto("");
  await expectPosition(page, "BCAA");
  await press(page, "Redo");
  await expectPosition(page, "CCAA");
  await press(page, "Undo", "Undo", "Undo");
  await expectMoves(page, 0);
});

test("language and colours survive a reload, and the user's choice beats the link's", async ({ page }) => {
  await page.goto("#/play?lang=zh");
  await press(page, "English", "Settings", "Dark");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(29, 26, 23)");
});

test("two tabs lose no record", async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto("#/play?disks=1");
  await other.goto("#/play?disks=2");
  await playMoves(page, textbook(1));
  await playMoves(other, textbook(2));
  await press(page, "More disks");
  await expect(page.getByText("Best: 3 moves")).toBeVisible();
  await page.goto("#/play?disks=1");
  await page.reload();
  await expect(page.getByText("Best: 1 move,")).toBeVisible();
});

const failures = {
  "blocks saving": () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  "storage is full": () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
};
for (const [notice, fail] of Object.entries(failures)) {
  test(`the app works on, with the notice "${notice}"`, async ({ page }) => {
    await page.addInitScript(fail);
    await page.goto("");
    await expect(page.getByRole("alert")).toContainText(notice);
    await playMoves(page, "AC");
    await press(page, "Close", "More disks", "Fewer disks");
    await expectPosition(page, "CAA");
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

for (const [notice, text] of Object.entries({
  damaged: '{"version":1,"da',
  newer: '{"version":99,"data":1}',
})) {
  test(`${notice} data is set aside, never overwritten`, async ({ page }) => {
    await page.goto("");
    await page.evaluate((value) => localStorage.setItem("hanoi-lab:game:AAA-CCC", value), text);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(notice);
    await playMoves(page, "AC");
    await page.reload();
    await expectPosition(page, "CAA");
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  });
}

test("format 1 imports into every screen, a bad file changes nothing, and erasing asks first", async ({
  page,
}) => {
  const file = page.locator("dialog input[type=file]");
  await page.goto("#/play?disks=4");
  await press(page, "Settings");
  await file.setInputFiles("fixtures/distances.json");
  await expect(page.getByText("not a Hanoi Lab progress file. Nothing was changed.")).toBeVisible();
  await file.setInputFiles("fixtures/saves-v1.json");
  await expectPosition(page, "BCAA");
  await press(page, "Erase", "Cancel");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual(
    JSON.parse(readFileSync("fixtures/saves-v1.json", "utf8")),
  );

  const signs = {
    "play?disks=4": "Best: 15 moves, 0:42",
    "code?mode=python": "汉诺塔",
    "class?mode=race": "小明",
  };
  for (const [address, sign] of Object.entries(signs)) {
    await page.goto(`#/${address}`);
    await page.reload();
    await expect(page.locator("main").getByText(sign)).toBeVisible();
  }
  await press(page, "Settings", "Erase", "Yes, erase");
  await expect(page.getByText("小明")).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["hanoi-lab:settings"]);
});
