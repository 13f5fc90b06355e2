import { button, expect, expectMoves, expectPosition, press, test } from "./support/app.ts";
import { realTrace } from "./support/oracle.ts";

const stack = (page) => page.getByRole("list", { name: "Call stack" }).getByRole("listitem");
const node = (page) => page.locator(".node[aria-current]");

test("stepping shows the stack, line, tree and roles of a plain recursive function", async ({ page }) => {
  await page.goto("#/watch");
  await press(page, "Python");
  for (const [index, expected] of realTrace(3).events.entries()) {
    if (index > 0) await press(page, "Step into");
    const [from, spare, to] = expected.stack.at(-1).match(/[ABC]/g);
    await expect(stack(page).locator("code")).toHaveText(expected.stack);
    await expect(page.locator(".listing li").nth(expected.line - 1)).toHaveAttribute("aria-current");
    await expect(node(page)).toHaveAttribute("title", expected.stack.at(-1));
    await expect(page.locator(".role")).toHaveText(
      [..."ABC"].map((peg) => ({ [from]: "from", [spare]: "spare", [to]: "to" })[peg]),
    );
    await expectMoves(page, expected.moves);
  }
  await expect(button(page, "Step into")).toBeDisabled();
});

test("a link opens inside the call that made its move; over, out and back go from there", async ({
  page,
}) => {
  await page.goto("#/watch?disks=4&step=6");
  await expect(stack(page).locator("span")).toHaveText([
    "waits at step 1: 3 disks to B",
    "waits at step 3: 2 disks to B",
    "step 2: moves disk 2 from C to B",
  ]);
  await expect(page.locator(".wrapper")).toHaveCount(2);
  await press(page, "Step over");
  await expect(stack(page).last()).toContainText("done, returns to hanoi(2, C, A, B)");
  await press(page, "Step out", "Step out", "Step back out");
  await expect(stack(page).last()).toContainText("hanoi(3, A, C, B)starts");
  await expectMoves(page, 0);
  await press(page, "Restart");
  await expect(stack(page)).toHaveCount(1);
});

test("the tree seeks, at any depth of 64 disks", async ({ page }) => {
  await page.goto(`#/watch?disks=64&step=${2n ** 63n + 1n}`);
  await expect(stack(page)).toHaveCount(64);
  await expect(stack(page).last()).toBeInViewport();
  await expect(page.locator(".node")).toHaveCount(15);
  await press(page, "60 levels above");
  await expect(stack(page)).toHaveCount(60);
  await press(page, "Restart", "63 B→C");
  await expectPosition(page, `${"B".repeat(63)}C`);
});

for (const [width, height, full] of [
  [1920, 1080, true],
  [1366, 650, false],
]) {
  test(`at ${width}x${height} the running call and its step buttons are in view`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto("#/watch?disks=8&step=1");
    if (full) {
      await press(page, "Full screen");
      await expect(button(page, "Leave full screen")).toBeVisible();
    }
    for (const part of [stack(page).last(), button(page, "Step into")])
      await expect(part).toBeInViewport({ ratio: 0.95 });
  });
}
