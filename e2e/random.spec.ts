import { drawnBoards, expect, seeded, test } from "./support/app.ts";

// SEED and STEPS turn this into a long run.
const SEED = Number(process.env.SEED ?? 1);
const STEPS = Number(process.env.STEPS ?? 40);
const KEYS = ["1", "2", "3", "a", "b", "c", "j", "k", "Escape", "ArrowRight"];

/** The middle of one of the visible things that match, scrolled into view. */
function aim({ selector, choice }) {
  const all = [...document.querySelectorAll(selector)].filter(
    (element) => element.getClientRects().length > 0,
  );
  const target = all[choice % all.length];
  target?.scrollIntoView({ block: "center" });
  const box = target?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : [0, 0];
}

const ADDRESSES = [
  ...["play?disks=2", "play?from=CCAB&to=AACB", "watch?disks=4", "watch?disks=64&step=12345678901234567890"],
  ...[1, 2, 3, 4, 5, 6, "explore"].map((lesson) => `learn?lesson=${lesson}`),
  ...[17, 25, 35, 42, 50, 55].map((level) => `learn?level=${level}`),
  ...["code", "code?mode=output", "class?disks=2", "class?mode=puzzle"],
  ...["play?disks=4&rules=four-pegs", "watch?disks=3&rules=cyclic", "class?mode=lesson&step=2"],
];

for (const address of ADDRESSES) {
  test(`after random input on ${address}, the drawn disks are the one legal position`, async ({ page }) => {
    test.setTimeout(60_000 + STEPS * 500);
    const random = seeded(SEED);
    const point = (selector) => page.evaluate(aim, { selector, choice: random(1000) });
    await page.clock.install({ time: 0 });
    await page.goto(`#/${address}`);
    await expect(page.locator("main button").first()).toBeVisible();
    await page.clock.pauseAt(600_000);

    for (let step = 0; step < STEPS; step++) {
      const kind = random(10);
      if (kind < 4) await page.mouse.click(...(await point("[data-peg]")));
      else if (kind < 7)
        await page.mouse.click(...(await point("main button:not([data-peg]), main [type=range]")));
      else if (kind < 8) await page.keyboard.press(KEYS[random(KEYS.length)]);
      else if (kind < 9) await page.clock.runFor(random(900));
      else {
        await page.mouse.move(...(await point("[data-peg]")));
        await page.mouse.down();
        await page.mouse.move(...(await point("[data-peg]")));
        await page.mouse.up();
      }
      await expect
        .poll(
          async () => (await drawnBoards(page)).filter(({ drawn, position }) => drawn !== position),
          `step ${step}`,
        )
        .toEqual([]);
    }
  });
}
