import stored from "../../fixtures/local-storage-learners.json" with { type: "json" };
import { expect, expectPosition, press, test } from "../support/app.ts";
import { storageOf } from "../support/storage.ts";

// The fixture is the localStorage that the app wrote, key for key, while two learners used it.
test.use({ storageState: storageOf(stored) });

test("the first learner's games, stars, drafts and races are all there", async ({ page }) => {
  await page.goto("#/play");
  await press(page, "Cat");
  await expectPosition(page, "CAAAA");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.goto("#/play?disks=3&rules=cyclic");
  await expectPosition(page, "BAA");
  await press(page, "Undo", "Undo");
  await expectPosition(page, "CAA");
  await page.goto("#/play?disks=3&rules=four-pegs");
  await expect(page.getByText("Best: 5 moves")).toBeVisible();
  await page.goto("#/learn");
  await expect(page.getByRole("img", { name: "Stars: 5" })).toBeVisible();
  await page.goto("#/code?mode=javascript&rules=adjacent");
  await expect(page.locator(".cm-content")).toHaveText('move("A", "B"); // 相邻');
  await expect(page.getByRole("option", { name: /✓/ })).toHaveText(["5/16 Common divisor ✓"]);
  await page.goto("#/class?mode=race");
  await expect(page.getByRole("table", { name: "Results" })).toContainText(/小明.*Neighbours only/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the second learner has her own", async ({ page }) => {
  await page.goto("#/play");
  await press(page, "妹妹");
  await expectPosition(page, "BAA");
  await page.goto("#/learn");
  await expect(page.getByRole("img", { name: "Stars: 3" })).toBeVisible();
});
