import { button, expect, expectPosition, test } from "./support/app.ts";

const badLinks = {
  "#/play?disks=11": "from 1 to 10, not “11”",
  "#/watch?disks=1e9": "from 1 to 64",
  "#/play?from=<b>x</b>": "only the letters A, B and C, not “<b>x</b>”",
  "#/play?disks=3&to=AB": "each of the 3 disks",
  "#/play?from=C": "the same",
  "#/watch?step=8": "from 0 to 7",
  "#/play?lang=xx": "en, zh",
  "#/nowhere": "no page called “nowhere”",
  "#/play?disks=0&lang=zh": "1 到 10 的整数",
};

test("a bad link says what is wrong and offers the default puzzle", async ({ page }) => {
  for (const [address, cause] of Object.entries(badLinks)) {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(cause);
    await page.locator("main").getByRole("link").click();
    await expectPosition(page, "AAA");
  }
});

test("Back retraces sizes and screens", async ({ page }) => {
  await page.goto("");
  await button(page, "More disks").click();
  await page.getByRole("link", { name: "Watch" }).click();
  await button(page, "Fewer disks").click();
  await expectPosition(page, "AA");
  for (const position of ["AAA", "AAAA", "AAA"]) {
    await page.goBack();
    await expectPosition(page, position);
  }
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the app opens in Chinese", async ({ page }) => {
    await page.goto("");
    await expect(page).toHaveTitle("玩 · 汉诺塔实验室");
    await expect(button(page, "提示")).toBeVisible();
  });
});
