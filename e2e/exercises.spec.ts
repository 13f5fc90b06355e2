import { expect, press, test } from "./support/app.ts";
import { expectVerdict, picker, run } from "./support/code.ts";

test("Hanoi's pass gives its recurrence, and a loop's pass does not complete it", async ({ page }) => {
  await page.goto("#/code?mode=javascript");
  await run(
    page,
    `const n = 3, pegs = n % 2 ? "ABC" : "ACB";
for (let k = 1; k < 2 ** n; k++) move(pegs[(k & (k - 1)) % 3], pegs[((k | (k - 1)) + 1) % 3]);`,
  );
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
