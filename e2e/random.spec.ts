import { drawnBoards, expect, FURTHER, isLongRun, MOVING, seeded, test } from "./support/app.ts";

test.use(MOVING);

// SEED and STEPS turn this into any run.
const SEED = Number(process.env.SEED ?? 1);
const stepsOf = (few) => Number(process.env.STEPS ?? (isLongRun() ? 120 : few));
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
  ...[2, 3, 4, 6, "explore"].map((lesson) => `learn?lesson=${lesson}`),
  ...[17, 25, 35, 45, 55, "sweets", "fern"].map((level) => `learn?level=${level}`),
  ...["code?mode=blanks", "code?mode=output", "class?disks=2", "class?mode=puzzle"],
  ...["play?disks=4&rules=four-pegs", "watch?disks=3&rules=cyclic", "class?mode=lesson&step=2"],
];

for (const address of ADDRESSES) {
  test(
    `after random input on ${address}, the drawn disks are the one legal position`,
    FURTHER,
    async ({ page }) => {
      const steps = stepsOf(12);
      test.setTimeout(60_000 + steps * 500);
      const random = seeded(SEED);
      const point = (selector) => page.evaluate(aim, { selector, choice: random(1000) });
      await page.clock.install({ time: 0 });
      await page.goto(`#/${address}`);
      await expect(page.locator("main button").first()).toBeVisible();
      await page.clock.pauseAt(600_000);

      for (let step = 0; step < steps; step++) {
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
    },
  );
}

const VALUES = {
  disks: ["1", "3", "6", "10", "11", "64", "65"],
  from: ["A", "D", "BCA", "DCBA", "ABCABCABCAB"],
  to: ["B", "D", "AAC", "DDAB"],
  rules: ["classic", "adjacent", "cyclic", "four-pegs"],
  step: ["1", "7", "9", "123456789012345678901234567890"],
  mode: ["lesson", "marking", "race", "sheets", "puzzle", "blanks", "output", "javascript"],
  task: ["hanoi", "free", "fib"],
  level: ["1", "47", "56", "57"],
  lesson: ["1", "6", "explore"],
  view: ["review", "parents"],
  seed: ["0", "999999999"],
  ...Object.fromEntries(
    ["file", "program", "input", "paper", "version", "lang"].map((name) => [name, ["1", "zh"]]),
  ),
};
const ODD = ["", "0", "-1", "1e3", "2.5", "３", "constructor", "__proto__", "<b>", "%", "A".repeat(2000)];

test("any link opens a screen, or says what is wrong with it", FURTHER, async ({ page }) => {
  const steps = stepsOf(40);
  test.setTimeout(60_000 + steps * 2000);
  const random = seeded(SEED);
  const pick = (all) => all[random(all.length)];
  for (let step = 0; step < steps; step++) {
    const params = Object.entries(VALUES).flatMap(([name, values]) =>
      random(/mode|rules|disks/.test(name) ? 2 : 7) === 0
        ? [[name, pick(random(8) === 0 ? ODD : values)]]
        : [],
    );
    const address = `#/${pick(["play", "watch", "learn", "code", "class"])}?${new URLSearchParams(params)}`;
    await page.goto(address);
    await expect(page.locator("main :is(button, a)").first(), address).toBeVisible();
    await expect(page.locator("main"), address).not.toContainText(/undefined|NaN|\[object/);
  }
});
