import { readFileSync } from "node:fs";
import { button, expect, expectAccessible, expectPosition, playMoves, press, test } from "./support/app.ts";

async function addLearner(page, picture, name) {
  await press(page, "Settings", /^Change or add/, "Add a learner", picture);
  await page.getByRole("textbox", { name: /^Name/ }).fill(name);
  await expectAccessible(page);
  await press(page, "Done");
}

/** The cat has made a move in one tab, and a second learner another in the other. */
async function twoTabs(cat) {
  await cat.goto("#/play?disks=3");
  await playMoves(cat, "AC");
  const other = await cat.context().newPage();
  await other.goto("#/play?disks=3");
  await addLearner(other, "Fish", "<i>Mei");
  await expectPosition(other, "AAA");
  await playMoves(other, "AB");
  return other;
}

test("two tabs keep their own learners, and a new tab asks who is playing", async ({ page, context }) => {
  const other = await twoTabs(page);
  await playMoves(page, "AB");
  for (const tab of [page, other]) await tab.reload();
  await expectPosition(page, "CBA");
  await expectPosition(other, "BAA");

  await other.goto("#/learn?level=1");
  await playMoves(other, "AC");
  await page.goto("#/learn");
  await expect(page.getByRole("img", { name: "Stars: 0" })).toBeVisible();

  const third = await context.newPage();
  await third.goto("#/learn");
  await expectAccessible(third);
  await press(third, "<i>Mei");
  await expect(third.getByRole("img", { name: "Stars: 3" })).toBeVisible();
});

test("erase covers one learner or all, and everyone's file brings them back", async ({ page }) => {
  const other = await twoTabs(page);
  await press(page, "Settings", "Everyone");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  const buffer = readFileSync(await download.path());

  await press(page, "Cat", "Erase", /^Yes/);
  await expectPosition(page, "AAA");
  await expectPosition(other, "BAA");
  await press(page, "Everyone", "Erase", /^Yes/);
  await expect(other.getByRole("heading", { name: "Who is playing?" })).toBeVisible();
  await expect(button(other, "<i>Mei")).toHaveCount(0);

  await page.locator("input[type=file]").setInputFiles({ name: "all.json", mimeType: "text/plain", buffer });
  await expectPosition(page, "CAA");
  await expectPosition(other, "BAA");
});
