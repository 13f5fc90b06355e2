import { board, expect, expectAccessible, playMoves, press, test } from "./support/app.ts";
import { BOARD_SCREENS, OTHER_SCREENS } from "./support/screens.ts";

const SIZES = [
  [320, 568],
  [568, 320],
  [360, 740],
  [740, 360],
  [540, 540],
  [640, 400],
  [1280, 800],
  [1080, 1920],
  [1920, 1080],
];

/** What is out of view, clipped, too small to touch or covered, among the things that must not be. */
function faults() {
  const tabs = document.querySelector("nav").getBoundingClientRect();
  const bottom = tabs.top > innerHeight / 2 ? tabs.top : innerHeight;
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
  for (const element of document.querySelectorAll(
    ".stage :is(button, select, input, .message p), .tools button",
  )) {
    const box = element.getBoundingClientRect();
    const name = element.ariaLabel ?? element.textContent;
    if (box.width === 0) continue;
    if (box.left < 0 || box.top < 0 || box.right > innerWidth + 1 || box.bottom > bottom + 1)
      found.push(`${name}: out of view`);
    if (element.scrollHeight > element.clientHeight + 2 || element.scrollWidth > element.clientWidth + 2)
      found.push(`${name}: clipped`);
    if (element.tagName !== "P" && Math.min(box.width, box.height) < 43.5) found.push(`${name}: small`);
    if (!element.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 4)))
      found.push(`${name}: covered`);
  }
  return found;
}

const settle = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

for (const lang of ["en", "zh"]) {
  for (const address of BOARD_SCREENS) {
    test(`${address} in ${lang} keeps pegs, message and controls in view at every size`, async ({ page }) => {
      await page.goto(`${address}&lang=${lang}`);
      await expect(board(page).first()).toBeVisible();
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await settle(page);
        expect(await page.evaluate(faults), `${width}x${height}`).toEqual([]);
        expect((await board(page).first().boundingBox()).height, `${width}x${height}`).toBeGreaterThan(130);
      }
    });
  }
}

for (const [colorScheme, lang, width] of [
  ["light", "en", 1280],
  ["dark", "zh", 360],
]) {
  for (const address of [...BOARD_SCREENS, ...OTHER_SCREENS]) {
    test(`${address} has no axe violations in ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize({ width, height: 800 });
      await page.goto(`${address}&lang=${lang}`);
      await expect(page.locator("main :is(button, a)").first()).toBeVisible();
      await expectAccessible(page);
    });
  }

  test(`an error, a win and the settings have no axe violations in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("#/play?disks=2");
    await playMoves(page, "AB AB");
    await expectAccessible(page);
    await playMoves(page, "AC BC");
    await expectAccessible(page);
    await press(page, "Settings");
    await expectAccessible(page);
  });
}
