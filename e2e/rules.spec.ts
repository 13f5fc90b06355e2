import {
  board,
  button,
  drawnPosition,
  expect,
  expectAccessible,
  expectMoves,
  expectPosition,
  MOVING,
  message,
  PHONE,
  peg,
  playMoves,
  press,
  test,
} from "./support/app.ts";
import { afterAll, shortestWay } from "./support/oracle.ts";

const OTHERS = [
  ["adjacent", "CCC"],
  ["cyclic", "CCC"],
  ["four-pegs", "DDD"],
];

test.use(PHONE);

for (const [rules, goal] of OTHERS) {
  test(`${rules}: a shortest game earns three stars, its own record, and a review`, async ({ page }) => {
    const way = shortestWay("AAA", goal, rules);
    await page.goto(`#/play?disks=3&rules=${rules}`);
    await playMoves(page, way.slice(0, 3));
    await page.reload();
    await expectPosition(page, afterAll("AAA", way.slice(0, 3), rules));
    await page.emulateMedia(MOVING);
    await page.keyboard.type(way.slice(3, -2).join("").toLowerCase());
    await playMoves(page, way.slice(-2));
    await expect(page.locator(".win .earned")).toHaveCount(3);
    expect(await drawnPosition(page)).toBe(goal);
    await press(page, "Review");
    await expect(message(page)).toContainText("Every move brought you closer.");
    await expectAccessible(page);

    await page.goto("#/play?disks=3");
    await expectMoves(page, 0);
    await expect(page.getByText(/^Best/)).toHaveCount(0);
    await page.goto(`#/play?disks=3&rules=${rules}`);
    await expectPosition(page, goal);
  });

  test(`${rules}: Solve finishes a mixed position in the fewest moves`, async ({ page }) => {
    await page.clock.install();
    await page.goto(`#/play?from=BCA&rules=${rules}`);
    await press(page, "Solve");
    await page.clock.runFor(25_000);
    await expectPosition(page, goal);
    await expectMoves(page, shortestWay("BCA", goal, rules).length);
  });

  test(`${rules}: the race is won under its rules`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.clock.install();
    await page.goto(`#/class?mode=race&disks=2&rules=${rules}`);
    await press(page, "Start");
    await page.clock.runFor(4000);
    const lane = board(page).first();
    await playMoves(lane, shortestWay("AA", goal.slice(1), rules));
    await expect(lane).toHaveAttribute("data-position", goal.slice(1));
  });
}

test("a beginner is not offered the rules, and a player finds them", async ({ page }) => {
  await page.goto("#/play");
  await expect(button(page, "Hint")).toBeVisible();
  await expect(button(page, "Rules")).toHaveCount(0);
  await playMoves(page, "AC");
  await page.goto("#/play?disks=9");
  await press(page, "Rules");
  await expect(button(page, /^Classic/)).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await press(page, /^One-way/);
  await expect(page).toHaveURL(/rules=cyclic/);
  await expectPosition(page, "AAAAAA");
  await expect(button(page, "More disks")).toHaveAttribute("aria-disabled", "true");
});

test("a forbidden hop says why, and a hint gives the true reason", async ({ page }) => {
  await page.goto("#/play?disks=2&rules=adjacent");
  await playMoves(page, "AC");
  await expect(message(page)).toContainText(/from A.*only.*B/i);
  await expectPosition(page, "AA");
  await press(page, "Hint");
  await expect(message(page)).toHaveText("Disk 2 must reach C by way of B, so disk 1 goes to C.");
});

test("the fourth peg has its keys, and is a full target at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("#/play?disks=10&rules=four-pegs");
  const { x, width } = await peg(page, "D").boundingBox();
  expect([width >= 44, x + width <= 320]).toEqual([true, true]);
  for (const key of "14dc") await page.keyboard.press(key);
  await expectPosition(page, "CAAAAAAAAA");
});

test("bad rules and too large a search are refused by name", async ({ page }) => {
  await page.goto("#/play?rules=linear");
  await expect(page.getByRole("alert")).toContainText("classic, adjacent, cyclic, four-pegs");
  await page.goto("#/watch?from=BAAAAAAAAAA&rules=four-pegs");
  await expect(page.getByRole("alert")).toContainText("10 disks");
});

test.describe("on a laptop", () => {
  test.use({ viewport: { width: 1366, height: 768 } });

  for (const [rules, call] of [
    ["adjacent", "hanoi(n - 1, goal, spare, source)"],
    ["cyclic", "near(n - 1, goal, spare, source)"],
    ["four-pegs", "best_split(n)"],
  ])
    test(`${rules}: Watch shows its own recursion, deep into 64 disks`, async ({ page }) => {
      await page.goto(`#/watch?disks=64&step=12345&rules=${rules}`);
      await press(page, "Python");
      await expect(page.locator(".listing")).toContainText(call);
      await expect(page.locator("[data-call]").first()).toBeAttached();
      expect(await drawnPosition(page)).toBe(await board(page).getAttribute("data-position"));
    });

  test("Code judges under the link's rules, and tells a classic program what it is", async ({ page }) => {
    const program = (body) =>
      `function f(n, a, b, c) { if (n) { ${body} } }\nf(Number(prompt()), "A", "B", "C");`;
    const run = async (body) => {
      await page.locator(".cm-content").fill(program(body));
      await press(page, "Run");
    };
    await page.goto("#/code?mode=javascript&rules=adjacent");
    await run("f(n - 1, a, c, b); move(a, c); f(n - 1, b, a, c);");
    await expect(page.locator("[data-verdict=illegal]")).toContainText("“Classic”");
    await run("f(n - 1, a, b, c); move(a, b); f(n - 1, c, b, a); move(b, c); f(n - 1, a, b, c);");
    await expect(page.locator("[data-verdict=optimal]")).toContainText("26 moves");
    await page.goto("#/code?mode=javascript");
    await expect(page.locator(".cm-content")).toContainText("function hanoi");
  });

  test("a set puzzle's link keeps its rules", async ({ page }) => {
    await page.goto("#/class?mode=puzzle&from=ABD&rules=four-pegs");
    await page.locator('a[href*="#/play"][href*="four-pegs"]').first().click();
    await expect(peg(page, "D")).toHaveCount(1);
    await expectPosition(page, "ABD");
  });
});
