// What a learner must see together fits one screen together.
import { board, button, expect, press, test } from "./support/app.ts";
import { result, run, stack } from "./support/code.ts";
import { layoutFaults } from "./support/layout.ts";
import { CORRECT, MISTAKEN } from "./support/programs.ts";

const FIB = "const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2));\nconsole.log(fib(9));";
const RUNS = [
  ["hanoi", CORRECT.javascript.provided],
  ["hanoi", MISTAKEN.javascript["first call swapped"][0]],
  ["fib", FIB],
  ["fib", FIB.replace("? n", "? 1")],
  ["free", FIB],
];
const steps = (page) => ["Back", "Next", "Skip this call"].map((name) => button(page, name));
const picture = (page, task) => (task === "hanoi" ? board(page) : page.locator(".call-tree"));

async function expectInView(parts) {
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.95 });
}

async function open(page, address, [width, height, full]) {
  await page.setViewportSize({ width, height });
  await page.goto(address);
  if (!full) return;
  await press(page, "Full screen");
  await expect(button(page, "Leave full screen")).toBeVisible();
}

for (const screen of [
  [1366, 768],
  [1920, 1080, true],
])
  test(`at ${screen.join(" ")} all of Code is in view after Run`, async ({ page }) => {
    await open(page, "#/code?mode=javascript", screen);
    for (const [task, code] of RUNS) {
      await page.getByRole("combobox", { name: "Task" }).selectOption(task);
      await run(page, code);
      const parts = [page.locator(".cm-editor"), button(page, "Run"), result(page), picture(page, task)];
      await expectInView([...parts, page.locator(".stack-card"), page.getByRole("slider"), ...steps(page)]);
      expect(await page.evaluate("document.documentElement.scrollHeight - innerHeight")).toBe(0);
    }
  });

for (const screen of [
  [360, 740],
  [320, 568],
])
  test(`at ${screen.join(" ")} Code's picture, running call and step buttons share the screen`, async ({
    page,
  }) => {
    await open(page, "#/code?mode=javascript", screen);
    for (const [task, code] of RUNS) {
      await page.getByRole("combobox", { name: "Task" }).selectOption(task);
      await run(page, code);
      // Only the smallest phone has no room for the verdict above them.
      if (screen[1] < 700) await page.locator(".viewer").evaluate((replay) => replay.scrollIntoView());
      await expectInView(steps(page));
      await press(page, "Back");
      await expectInView([picture(page, task), page.locator(".running-call"), ...steps(page)]);
      await page.evaluate("scrollTo(0, 0)");
      expect(await layoutFaults(page)).toEqual([]);
    }
  });

for (const screen of [
  [1920, 1080, true],
  [1366, 650],
  [360, 740],
  [320, 568],
  [740, 360],
])
  test(`at ${screen.join(" ")} Watch's board, running call and step buttons share the screen`, async ({
    page,
  }) => {
    await open(page, "#/watch?disks=8&step=1&by=call", screen);
    const running = screen[0] > 1000 ? stack(page).last() : page.locator(".running-call");
    await expectInView([board(page), running, ...steps(page)]);
  });
