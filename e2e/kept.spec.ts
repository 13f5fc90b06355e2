// What is under way outlasts a reload, and the browser is asked to keep it.
import LINKS from "../fixtures/released/links.json" with { type: "json" };
import { button, expect, expectAccessible, message, PHONE, playMoves, press, test } from "./support/app.ts";
import { editor, saveData } from "./support/code.ts";
import { textbook } from "./support/oracle.ts";
import { stars } from "./support/path.ts";
import { exported } from "./support/settings.ts";

test("changes to a shared program are kept beside the draft, and can become it", async ({ page }) => {
  const [own, shared] = [
    "#/code?task=free&mode=javascript",
    Object.keys(LINKS).find((one) => /program=/.test(one)),
  ];
  await saveData(page);
  await page.goto(own);
  await editor(page).fill("mine()");
  await page.goto(shared);
  await expect(editor(page)).toContainText("down");
  await editor(page).fill("first()");
  await expect(page).toHaveURL(/program=7\./);
  await page.reload();
  await editor(page).fill("second()");
  await expect(page.getByText("Changes are saved")).toBeVisible();
  await page.goto(own);
  await expect(editor(page)).toHaveText("mine()");
  await press(page, "Other versions (1)");
  await expect(page.locator("dialog pre")).toHaveText(["second()"]);

  await page.goto(shared);
  await expect(editor(page)).toContainText("down");
  await editor(page).fill("third()");
  await press(page, "Keep as mine");
  await page.goto(own);
  await page.reload();
  await expect(editor(page)).toHaveText("third()");
  await press(page, "Other versions (2)");
  await expect(page.locator("dialog pre")).toHaveText(["mine()", "second()"]);
});

test("a hint counts after a reload, in Play and in a level, until a fresh start", async ({ page }) => {
  await page.goto("#/play?disks=2");
  await press(page, "Hint");
  await expect(page.getByText("With help: no record")).toBeVisible();
  await page.reload();
  await playMoves(page, textbook(2));
  await expect(message(page)).toContainText("sets no record");
  await press(page, "Restart");
  await playMoves(page, textbook(2));
  await expect(page.getByText("Best: 3 moves")).toBeVisible();

  await page.goto("#/learn?level=small-on-large");
  await page.locator("button.help").click();
  for (const earned of ["2", "3"]) {
    await page.reload();
    await playMoves(page, "AC");
    await expect(stars(page)).toHaveAttribute("data-stars", earned);
  }

  await page.goto("#/code?task=gcd&mode=javascript");
  await page.locator(".statement button").click();
  await page.reload();
  await expect(page.locator(".hints li")).toHaveCount(1);
});

const answering = (page, answer) =>
  page.addInitScript((granted) => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked && granted;
  }, answer);

test("the browser is asked once to keep the storage, and only when there is something to keep", async ({
  page,
}) => {
  await answering(page, false);
  await page.goto("");
  await press(page, "中文", "English", "More disks");
  expect(await page.evaluate("asked")).toBe(0);
  await playMoves(page, "AB AC");
  await expect.poll(() => page.evaluate("asked")).toBe(1);
  await press(page, "Settings");
  await expect(page.getByText("has not promised to keep it")).toBeVisible();
});

test.describe("on an iPhone", () => {
  test.use({
    ...PHONE,
    userAgent:
      "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) AppleWebKit/605.1.15 Version/17.0 Mobile Safari/604.1",
  });
  const reminder = (page) => page.getByRole("complementary");

  test("the first win leads a parent, once, to an export and the home screen", async ({ page }) => {
    await answering(page, false);
    await page.goto("#/play?disks=2");
    await page.waitForLoadState("networkidle");
    await playMoves(page, "AB AC");
    await expect(reminder(page)).toHaveCount(0);
    await playMoves(page, "BC");
    await expect(reminder(page)).toContainText("seven days");
    await press(page, "Keep it");
    await expect(page.getByRole("dialog")).toContainText("Add to Home Screen");
    await expectAccessible(page);
    expect(JSON.parse((await exported(page)).buffer).saves).toHaveProperty("record:2");
    await press(page.getByRole("dialog"), "Close");
    await expect(reminder(page)).toHaveCount(0);
    await page.reload();
    await page.waitForLoadState("networkidle");
    await expect(button(page, "Restart")).toBeVisible();
    await expect(reminder(page)).toHaveCount(0);
  });

  test("a browser that keeps the storage gets no reminder", async ({ page }) => {
    await answering(page, true);
    await page.goto("#/play?disks=1");
    await playMoves(page, "AC");
    await expect.poll(() => page.evaluate("asked")).toBe(1);
    await page.waitForLoadState("networkidle");
    expect([await page.evaluate("asked"), await reminder(page).count()]).toEqual([1, 0]);
  });
});
