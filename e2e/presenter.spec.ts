import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { board, expect, expectAccessible, expectPosition, playMoves, press, test } from "./support/app.ts";

test.use({ viewport: { width: 1920, height: 1080 } });

const slide = (page) => page.locator(".presenter");
async function look(page) {
  await expect(page.locator(".saying")).not.toContainText(/moves itself|自己会走/);
  return slide(page).evaluate((root) =>
    [...root.querySelectorAll("h1, .saying, .at-whiteboard [data-board], .dots")]
      .map((one) => one.dataset.position ?? one.ariaLabel ?? one.textContent)
      .join(" "),
  );
}

for (const [lang, name, forth, back] of [
  ["en", "recursion", "PageDown", "PageUp"],
  ["zh", "递归", "ArrowRight", "ArrowLeft"],
])
  test(`in the one file, ${forth} leads through the lesson to the word ${name}, and ${back} back`, async ({
    page,
  }) => {
    await page.goto(`${pathToFileURL(resolve("dist/app/hanoi.html"))}#/class?mode=lesson&lang=${lang}`);
    const seen = [];
    for (let now = await look(page); now !== seen.at(-1); now = await look(page)) {
      seen.push(now);
      const { question, smallest, spills } = await slide(page).evaluate((root) => ({
        question: root.querySelector("h1").textContent,
        smallest: Math.min(
          ...[...root.querySelectorAll("h1, .saying")].map((one) =>
            Number.parseFloat(getComputedStyle(one).fontSize),
          ),
        ),
        spills: root.scrollHeight > root.clientHeight || root.scrollWidth > root.clientWidth,
      }));
      expect([/[?？]/.test(question), smallest > 48, spills]).toEqual([true, true, false]);
      await page.keyboard.press(forth);
    }
    expect(seen.length).toBeGreaterThan(20);
    expect(seen.map((one) => one.includes(name)).indexOf(true)).toBe(seen.length - 1);
    for (const one of seen.reverse()) {
      expect(await look(page)).toBe(one);
      await page.keyboard.press(back);
    }
  });

test("the clicker still works once a child has touched the board, and a step can be skipped", async ({
  page,
}) => {
  await page.goto("#/class?mode=lesson&step=3");
  await playMoves(page, "AC");
  await expectPosition(page, "CAA");
  await expectAccessible(page);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".saying")).toContainText("Seven");
  await page.keyboard.press("PageUp");
  await expectPosition(page, "CAA");
  await press(page, "Skip this step", "Skip this step");
  await page.reload();
  await expect(slide(page)).toHaveAttribute("data-step", "bundle");
  await press(page, "Leave the lesson");
  await expect(page.getByRole("link", { name: "Play", exact: true })).toBeVisible();
});

test("the finale is the tower and the years", async ({ page }) => {
  await page.goto("#/class?mode=lesson&step=8");
  await expect(page.locator(".years")).toContainText("584,542,046,090");
  expect((await board(page).boundingBox()).height).toBeGreaterThan(540);
  for (const _ of [1, 2]) await page.keyboard.press("PageDown");
  await expectPosition(page, "C".repeat(64));
});
