import {
  board,
  button,
  drawnPosition,
  expect,
  expectMoves,
  expectPosition,
  MOVING,
  message,
  peg,
  playMoves,
  press,
  test,
  type,
} from "./support/app.ts";
import { distancesFrom, textbook } from "./support/oracle.ts";

test.use(MOVING);

test("a first visitor reads the rules, wins three stars and goes on to the next size", async ({ page }) => {
  await page.goto("");
  await expect(message(page)).toContainText("Move all the disks to peg C");
  await expect(page.getByText("fewest 7")).toBeVisible();
  await playMoves(page, textbook(3));
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expect(page.getByText(/Best: 7 moves/)).toBeVisible();
  await press(page, "Next: 4 disks");
  await expectPosition(page, "AAAA");
  await page.goBack();
  await expectPosition(page, "CCC");
});

test("tapping the same peg twice puts the disk down, and is no move", async ({ page }) => {
  await page.goto("");
  await playMoves(page, "A");
  await expect(page.locator(".held")).toHaveAttribute("data-disk", "1");
  await playMoves(page, "A");
  await expect(page.locator(".held")).toHaveCount(0);
  await expectMoves(page, 0);
});

test("an illegal move says why, does not count, does not shift the board, and the disk goes back", async ({
  page,
}) => {
  await page.goto("");
  const before = await board(page).boundingBox();
  await playMoves(page, "AC");
  await expect(page.locator("[aria-live]", { hasText: "Disk 1 moved from A to C" })).toHaveCount(1);
  await playMoves(page, "AC");
  await expect(page.getByRole("status")).toHaveText("Disk 2 is larger than disk 1, so it cannot go on top.");
  await expect(page.locator(".held")).toHaveCount(0);
  await playMoves(page, "B");
  await expect(message(page)).toHaveText("Peg B has no disk to take.");
  await expectMoves(page, 1);
  expect(await board(page).boundingBox()).toEqual(before);
});

test("hints come in three stages and lead the shortest way when the largest disk moves twice", async ({
  page,
}) => {
  await page.goto("#/play?disks=4");
  await press(page, "Hint");
  await expect(message(page)).toHaveText("Disk 4 must reach C, so disks 1–3 go to B.");
  await press(page, "Hint");
  await expect(message(page)).toHaveText(
    "Disk 4 must reach C, so 3 must reach B, so 2 must reach C, so 1 must reach B. Disk 1 can move now.",
  );

  await page.goto("#/play?from=CCA&to=AAC");
  await press(page, "Hint");
  await expect(message(page)).toContainText("by way of B");
  for (let move = 0; move < 5; move++) {
    await press(page, "Hint", "Hint", "Hint");
    await playMoves(page, await page.locator("[data-arrow]").getAttribute("data-arrow"));
  }
  await expectPosition(page, "AAC");
});

test("a hint, even an undone one, sets no record", async ({ page }) => {
  await page.goto("#/play?disks=2");
  await press(page, "Hint");
  await playMoves(page, "AB");
  await press(page, "Undo");
  await playMoves(page, textbook(2));
  await expect(message(page)).toContainText("sets no record");
  await expect(page.getByText("Best:")).toHaveCount(0);
});

test.describe("with a clock that the test drives", () => {
  test.beforeEach(async ({ page }) => {
    await page.clock.install({ time: 0 });
    await page.goto("");
    await page.clock.pauseAt(600_000);
  });

  test("Solve goes on from the player's moves, with a disk in hand and pressed twice", async ({ page }) => {
    await playMoves(page, "AB AC B");
    await press(page, "Solve", "Solve");
    await expect(page.locator(".held")).toHaveCount(0);
    await page.clock.runFor(8000);
    await expectPosition(page, "CCC");
    await expectMoves(page, 2 + distancesFrom("BCA").get("CCC"));
    await expect(page.getByText("Best:")).toHaveCount(0);
  });

  test("Solve can be paused, taken over, restarted and run again", async ({ page }) => {
    await press(page, "Solve");
    await page.clock.runFor(500);
    await press(page, "Pause");
    await page.clock.runFor(3000);
    expect(await drawnPosition(page)).toBe("CAA");
    await press(page, "Solve");
    await peg(page, "C").click();
    await page.clock.runFor(3000);
    await peg(page, "B").click();
    await expectPosition(page, "BAA");
    await press(page, "Solve", "Restart");
    await page.clock.runFor(3000);
    await expectMoves(page, 0);
    await press(page, "Solve");
    await page.clock.runFor(8000);
    await expectMoves(page, 7);
  });

  test("the timer starts at the first move and keeps true time through fast play and a reload", async ({
    page,
  }) => {
    await page.clock.runFor(5000);
    for (const move of textbook(3).slice(0, 6)) {
      await playMoves(page, move);
      await page.clock.runFor(500);
    }
    await page.reload();
    await expect(page.getByRole("timer")).toHaveText("0:03");
    await page.clock.runFor(1000);
    await playMoves(page, "AC");
    await page.clock.runFor(5000);
    await expect(page.getByText("Best: 7 moves, 0:04")).toBeVisible();
    await expect(page.getByRole("timer")).toHaveText("0:04");
  });
});

test("a size out of range gets the allowed range, and the game stays", async ({ page }) => {
  await page.goto("");
  await playMoves(page, "AC");
  for (const text of ["0", "-1", "2.5", "", "65", "1e9"]) {
    await type(page, "Number of disks", text);
    await expect(message(page)).toContainText(`from 1 to 10${text && `, not “${text}”`}.`);
    await expectPosition(page, "CAA");
  }
  await type(page, "Number of disks", "10");
  await expectPosition(page, "A".repeat(10));
  await expect(button(page, "More disks")).toBeDisabled();
});

test("a shuffled game is in the address, and waits while another size is played", async ({ page }) => {
  await page.goto("#/play?disks=5");
  await press(page, "Shuffle");
  await expect(page).toHaveURL(/from=[ABC]{5}/);
  const start = await board(page).getAttribute("data-position");
  await playMoves(page, start[0] + (start[0] === "A" ? "B" : "A"));
  await press(page, "More disks", "Fewer disks", "Undo");
  await expectPosition(page, start);
  await press(page, "Back to the full tower");
  await expectPosition(page, "AAAAA");
});

test("there is no sound until it is switched on", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  await page.goto("");
  await playMoves(page, "AC");
  expect(await page.evaluate("notes")).toBe(0);
  await press(page, "Settings");
  await page.getByLabel("Sounds").check();
  await press(page, "Close");
  await playMoves(page, "AB");
  expect(await page.evaluate("notes")).toBe(3);
});
