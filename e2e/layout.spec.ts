import { board, expect, expectAccessible, playMoves, press, test } from "./support/app.ts";
import { layoutFaults } from "./support/layout.ts";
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

for (const lang of ["en", "zh"]) {
  for (const address of BOARD_SCREENS) {
    test(`${address} in ${lang} keeps pegs, message and controls in view at every size`, async ({ page }) => {
      await page.goto(`${address}&lang=${lang}`);
      await expect(board(page).first()).toBeVisible();
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        expect(await layoutFaults(page), `${width}x${height}`).toEqual([]);
        expect((await board(page).first().boundingBox()).height, `${width}x${height}`).toBeGreaterThan(130);
      }
    });
  }
}

for (const lang of ["en", "zh"]) {
  test(`the pages that scroll fit every width in ${lang}`, async ({ page }) => {
    for (const address of OTHER_SCREENS) {
      await page.goto(`${address}&lang=${lang}`);
      await expect(page.locator("main :is(button, a.card, a.button)").first()).toBeVisible();
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        expect.soft(await layoutFaults(page), `${address} at ${width}x${height}`).toEqual([]);
      }
    }
  });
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
