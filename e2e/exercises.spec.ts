import { button, expect, expectAccessible, press, test } from "./support/app.ts";
import { editor, expectVerdict, result, run } from "./support/code.ts";

const picker = (page) => page.getByRole("combobox", { name: "Task" });

test("an exercise goes from hints and a failed try to a pass, and all of it is kept", async ({ page }) => {
  await page.goto("#/code?task=moves&mode=python");
  await expect(button(page, "Solution")).toHaveCount(0);
  await press(page, "Hint");
  await expect(page.locator(".hints li")).toHaveCount(1);
  await press(page, "Another hint");
  await expect(page.locator(".hints li")).toHaveCount(2);

  await run(page, "def moves(n):\n    if n == 0: return 0\n    2 * moves(n - 1) + 1");
  await expectVerdict(page, "failed", "moves(1)", "expected 1, got None", "A return is missing");
  await expect(page.locator(".faulty")).toContainText("2 * moves");
  await expect(page.locator("[data-call]")).toHaveCount(2);
  await expectAccessible(page);

  await press(page, "Solution");
  await run(page);
  await expectVerdict(page, "passed");
  await expect(picker(page)).not.toContainText("✓");
  await press(page, "Mine");
  await run(page, "moves = lambda n: n and 2 * moves(n - 1) + 1");
  await expectVerdict(page, "passed", "base case");
  await expect(result(page).getByRole("img", { name: /How calls and depth grow/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Next task" }).click();
  await expect(editor(page)).toContainText("def factorial");
  await expect(result(page).or(button(page, "Solution"))).toHaveCount(0);
  await page.reload();
  await picker(page).selectOption("moves");
  await expect(editor(page)).toContainText("lambda");
  await expect(picker(page)).toContainText("Count the moves ✓");
});

test("Hanoi's pass gives its recurrence, and a loop's pass does not complete it", async ({ page }) => {
  await page.goto("#/code?mode=javascript");
  await run(page, 'for (const [a, b] of ["AB", "AC", "BC"]) move(a, b);');
  await expectVerdict(page, "optimal", "No function called itself");
  await expect(picker(page)).not.toContainText("✓");
  await press(page, "Solution");
  await run(page);
  await expectVerdict(page, "optimal", "T(n) = 2T(n-1) + 1");
});

test("a task that does not exist is named", async ({ page }) => {
  await page.goto("#/code?task=fibs");
  await expect(page.getByRole("alert")).toContainText("fibs");
});
