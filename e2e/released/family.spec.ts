// The fixtures are what the release stored and exported while two learners used it.
import stored from "../../fixtures/released/local-storage.json" with { type: "json" };
import { expect, expectPosition, press, test } from "../support/app.ts";
import { editor } from "../support/code.ts";
import { storageOf } from "../support/storage.ts";

const LEARNERS = {
  安安: {
    game: "BCAA",
    stars: 9,
    tiles: ["A to B", "A to C", "B to C"],
    draft: /安安的塔/,
    rival: "Dad",
  },
  Bo: { game: "BBAA", stars: 3, tiles: ["A to C", "A to B"], draft: "print('Bo')", rival: "Mum" },
};

async function expectWorkOf(page, name) {
  const { game, stars, tiles, draft, rival } = LEARNERS[name];
  await page.goto("#/play?disks=4");
  await expectPosition(page, game);
  await page.goto("#/learn");
  await expect(page.getByRole("img", { name: `Stars: ${stars}` })).toBeVisible();
  await page.goto("#/learn?level=41");
  const laid = page.getByRole("button", { name: /^Take out/ });
  await expect
    .poll(() => laid.evaluateAll((all) => all.map((tile) => tile.ariaLabel.slice(-6))))
    .toEqual(tiles);
  await page.goto("#/code?mode=python");
  await expect(editor(page)).toHaveText(draft);
  await page.goto("#/class?mode=race");
  await expect(page.locator(".results tbody tr")).toContainText([name, rival]);
  await expect(page.getByRole("alert")).toHaveCount(0);
}

async function expectFamily(page) {
  for (const name of Object.keys(LEARNERS)) {
    await page.goto("");
    await page.evaluate("sessionStorage.clear()");
    await page.reload();
    await press(page, name);
    await expectWorkOf(page, name);
  }
}

async function importFile(page, name) {
  await page.goto("");
  await press(page, "Settings");
  await page.locator("dialog input[type=file]").setInputFiles(`fixtures/released/progress-${name}.json`);
  await expect(page.locator("dialog [role=status]")).toContainText("imported");
  await press(page, "Close");
}

test.describe("the release's storage", () => {
  test.use({ storageState: storageOf(stored) });
  test("opens with each learner's own work", ({ page }) => expectFamily(page));
});

test("the release's file of everyone brings both learners", async ({ page }) => {
  await importFile(page, "everyone");
  await expectFamily(page);
});

for (const [file, name] of Object.entries({ first: "安安", second: "Bo" })) {
  test(`the release's file of the ${file} learner brings their work`, async ({ page }) => {
    await importFile(page, file);
    await expectWorkOf(page, name);
  });
}
