import { board, expect, expectAccessible, MOVING, playMoves, press, test } from "./support/app.ts";
import { faintNumbers } from "./support/contrast.ts";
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

const boardHeight = (page) =>
  page.evaluate(() => document.querySelector("[data-board]").getBoundingClientRect().height);

const LOOKS = [
  { lang: "en", colorScheme: "light", width: 1280 },
  { lang: "zh", colorScheme: "dark", width: 360 },
];

async function expectFit(page, address, { lang, colorScheme, width }) {
  const hasBoard = BOARD_SCREENS.includes(address);
  await page.emulateMedia({ colorScheme });
  await page.setViewportSize({ width, height: 800 });
  // By way of a bad link, so that nothing of the last screen can pass for this one.
  await page.goto("#/nowhere?lang=en");
  await expect(page.getByText("no page called")).toBeVisible();
  await page.goto(`${address}&lang=${lang}`);
  await expect(page.locator(`html[lang^=${lang}][data-theme=${colorScheme}]`)).toBeAttached();
  await expect(page.getByText("nowhere")).toHaveCount(0);
  await expect(page.locator("main :is(button, a.card, a.button)").first()).toBeVisible();
  if (hasBoard) await expect(board(page).first()).toBeVisible();
  await expectAccessible(page);
  expect.soft(await faintNumbers(page)).toEqual([]);

  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    expect.soft(await layoutFaults(page), `${width}x${height}`).toEqual([]);
    if (hasBoard) expect.soft(await boardHeight(page), `${width}x${height}`).toBeGreaterThan(130);
  }
}

const ADDRESSES = [...BOARD_SCREENS, ...OTHER_SCREENS];
const routeOf = (address) => address.split("?")[0];

for (const route of new Set(ADDRESSES.map(routeOf)))
  test(`the screens of ${route} fit every size and have no axe violations, in each language`, async ({
    page,
  }) => {
    test.slow();
    for (const address of ADDRESSES.filter((one) => routeOf(one) === route))
      for (const look of LOOKS)
        await test.step(`${address} in ${look.lang}`, () => expectFit(page, address, look));
  });

for (const { colorScheme } of LOOKS)
  test(`an error, a win and the settings have no axe violations in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, ...MOVING });
    await page.goto("#/play?disks=2");
    await playMoves(page, "AB AB");
    await expectAccessible(page);
    await playMoves(page, "AC BC");
    await expectAccessible(page);
    await press(page, "Settings");
    await expectAccessible(page);
  });
