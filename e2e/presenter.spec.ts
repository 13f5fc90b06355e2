import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { board, expect, expectAccessible, expectPosition, playMoves, press, test } from "./support/app.ts";

test.use({ viewport: { width: 1920, height: 1080 } });

const slide = (page) => page.locator(".presenter");
const race = (page) => page.locator(".under-way");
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
    await page.clock.install();
    await page.goto(`${pathToFileURL(resolve("dist/app/hanoi.html"))}#/class?lang=${lang}`);
    await expect(page.locator(".lesson-plan")).not.toContainText(name, { ignoreCase: true });
    await page.keyboard.press(forth);
    const seen = [];
    for (let now = await look(page); now !== seen.at(-1); now = await look(page)) {
      seen.push(now);
      const { question, smallest, spills, hands } = await slide(page).evaluate((root) => ({
        question: root.querySelector("h1").textContent,
        smallest: Math.min(
          ...[...root.querySelectorAll("h1, .saying")].map((one) =>
            Number.parseFloat(getComputedStyle(one).fontSize),
          ),
        ),
        spills: root.scrollHeight > root.clientHeight || root.scrollWidth > root.clientWidth,
        hands: root.querySelectorAll("[data-hand]").length,
      }));
      expect([/[?？]/.test(question), smallest > 48, spills, hands]).toEqual([true, true, false, 0]);
      await page.keyboard.press(forth);
      if (await race(page).count()) {
        await page.clock.runFor(3000);
        await expect(page.locator(".playable")).toHaveCount(2);
        await page.keyboard.press(forth);
        await page.clock.runFor(500);
        await page.keyboard.press(forth);
      }
    }
    expect(seen.length).toBeGreaterThan(20);
    expect(seen.map((one) => one.includes(name)).indexOf(true)).toBe(seen.length - 1);
    for (const one of seen.reverse()) {
      expect(await look(page)).toBe(one);
      await page.keyboard.press(back);
    }
  });

test("a child's game outlasts a click, a reload and a visit to the tools, and the next class starts afresh", async ({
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
  await page.reload();
  await expectPosition(page, "CAA");
  await press(page, "Leave the lesson");
  for (const name of ["Worksheets", "Lead a lesson", "Play", "Class"])
    await page.getByRole("link", { name, exact: true }).click();
  await press(page, "Resume at step 3");
  await expectPosition(page, "CAA");
  await press(page, "Leave the lesson");
  await expect(page.locator(".lesson-plan")).toBeVisible();
  await page.keyboard.press("PageDown");
  await expectPosition(page, "CAA");
  await press(page, "Leave the lesson", "Start afresh", "Skip this step", "Skip this step");
  await expectPosition(page, "AAA");

  await playMoves(page, "AC");
  await page.goto("#/class?mode=lesson&step=3&lang=en");
  await expectPosition(page, "AAA");
  await press(page, "Leave the lesson");
  await page.getByLabel("Play a level with the class").selectOption("one-disk");
  await expectPosition(page, "A");
  await page.keyboard.press("Space");
  await expectPosition(page, "C");
});

test("a clicker starts a race, and no stray press ends it", async ({ page }) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const warning = page.getByText("Click again to end the race.");
  await page.clock.install();
  await page.goto("#/class?mode=lesson&step=7");
  await page.getByLabel("Left: name").fill("Mei");
  await keys("ArrowRight");
  await expect(page.locator(".countdown")).toBeVisible();
  await keys("PageUp");
  await expect(page.getByText("The next click starts the race.")).toBeVisible();
  await keys("PageDown", "PageDown");
  await page.clock.runFor(3000);
  await expect(page.locator(".playable")).toHaveCount(2);
  await page.clock.pauseAt(await page.evaluate("Date.now() + 1000"));

  await keys("a", "d", "PageUp", "ArrowLeft", "Space", "Enter", "Escape");
  await expect(warning).toHaveCount(0);
  await keys("PageDown", "PageDown");
  await expect(warning).toBeVisible();
  await page.clock.runFor(6000);
  await expect(warning).toHaveCount(0);
  for (const _ of ["pressed", "held"]) {
    await page.keyboard.down("PageDown");
    await page.clock.runFor(1000);
  }
  await page.keyboard.up("PageDown");
  await keys("F5");
  await expect.poll(() => page.evaluate("document.fullscreenElement !== null")).toBe(true);
  await expect(race(page)).toBeVisible();
  await keys("PageDown");
  await expect(page.getByText("Not finished.")).toBeVisible();
  await keys("PageUp");
  await expect(page.getByText("The next click starts the race.")).toBeVisible();
  await page.goto("#/class?mode=race");
  await expect(page.locator(".results tbody tr")).toHaveText(["1Mei3not finished10"]);
});

test("the finale is the tower, and the years come only after the question", async ({ page }) => {
  await page.goto("#/class?mode=lesson&step=8");
  await expect(page.locator(".years b")).toHaveText("0");
  await expect(slide(page)).not.toContainText(/\d,\d{3}/);
  expect((await board(page).boundingBox()).height).toBeGreaterThan(540);
  for (const _ of [1, 2]) await page.keyboard.press("PageDown");
  await expectPosition(page, "C".repeat(64));
  await expect(page.locator(".years")).toContainText("584,542,046,090");
});
