import { button, expect, expectMoves, expectPosition, press, test } from "./support/app.ts";
import { stack } from "./support/code.ts";
import { realTrace } from "./support/oracle.ts";

const node = (page) => page.locator(".node[aria-current]");

test("stepping shows the stack, line, tree and roles of a plain recursive function", async ({ page }) => {
  await page.goto("#/watch?by=call");
  await press(page, "Python");
  for (const [index, expected] of realTrace(3).events.entries()) {
    if (index > 0) await press(page, "Next");
    const [from, spare, to] = expected.stack.at(-1).match(/[ABC]/g);
    await expect(stack(page).locator("code")).toHaveText(expected.stack);
    await expect(page.locator(".listing li").nth(expected.line - 1)).toHaveAttribute("aria-current");
    await expect(node(page)).toHaveAttribute("title", expected.stack.at(-1));
    await expect(page.locator(".role")).toHaveText(
      [..."ABC"].map((peg) => ({ [from]: "source", [spare]: "spare", [to]: "goal" })[peg]),
    );
    await expectMoves(page, expected.moves);
  }
  await expect(button(page, "Next")).toBeDisabled();
});

test("a link opens inside the call that made its move; over, out and back go from there", async ({
  page,
}) => {
  await page.goto("#/watch?disks=4&step=6&by=call");
  await expect(stack(page).locator("span")).toHaveText([
    "waits at step 1: 3 disks to B",
    "waits at step 3: 2 disks to B",
    "step 2: moves disk 2 from C to B",
  ]);
  await expect(page.locator(".wrapper")).toHaveCount(2);
  await press(page, "Step over");
  await expect(stack(page).last()).toContainText("done, returns to hanoi(2, C, A, B)");
  await press(page, "Skip this call", "Skip this call");
  await page.keyboard.press("Shift+ArrowLeft");
  await expect(stack(page).last()).toContainText("hanoi(3, A, C, B)starts");
  await expectMoves(page, 0);
  await page.keyboard.press("Home");
  await expect(stack(page)).toHaveCount(1);
});

test("the tree seeks, at any depth of 64 disks", async ({ page }) => {
  await page.goto(`#/watch?disks=64&step=${2n ** 63n + 1n}`);
  await expect(stack(page)).toHaveCount(64);
  await expect(stack(page).last()).toBeInViewport();
  await expect(node(page)).toBeInViewport();
  const above = button(page, /levels above/);
  const levels = Number(await above.innerText());
  await above.click();
  await expect(stack(page)).toHaveCount(levels);
  await press(page, "To the start", /^hanoi\(63, B, A, C\)/);
  await expectPosition(page, `${"B".repeat(63)}C`);
});
