import {
  board,
  button,
  expect,
  expectMoves,
  expectPosition,
  message,
  PHONE,
  playMoves,
  press,
  test,
} from "./support/app.ts";
import { diskNumbers } from "./support/contrast.ts";
import { layoutFaults } from "./support/layout.ts";
import { shortestWay, textbook } from "./support/oracle.ts";

test.use(PHONE);

test("a first visit shows the hand and the ghost, and a tower on the wrong peg gets a kind word", async ({
  page,
}) => {
  await page.goto("#/play");
  await expect(page.locator("[data-hand]")).toHaveAttribute("data-hand", "AC");
  await expect(page.locator(".ghosts rect")).toHaveCount(3);
  await playMoves(page, textbook(3, "A", "C", "B"));
  await expect(message(page)).toHaveText("A whole tower, well done! But this is B, and its home is C.");
  await page.goto("#/play?disks=4");
  await expectPosition(page, "AAAA");
  await expect(page.locator("[data-hand], .ghosts")).toHaveCount(0);
});

test("a bundle moves by legal moves, and counts as help", async ({ page }) => {
  await page.goto("#/play?disks=3");
  await expect(board(page)).toBeVisible();
  await expect(button(page, "Move a bundle")).toHaveCount(0);
  await playMoves(page, "AC");
  await press(page, "Undo");
  await page.reload();
  await press(page, "Move a bundle");
  await playMoves(page, "B");
  await expectPosition(page, "BBA");
  await playMoves(page, "AC BA BC AC");
  await expectMoves(page, 7);
  await expect(message(page)).toContainText("A game with help sets no record");
});

test("a hint shows its chain as pictures", async ({ page }) => {
  await page.goto("#/play?disks=3");
  const names = () => page.locator(".chain [role=img]").evaluateAll((all) => all.map((one) => one.ariaLabel));
  await press(page, "Hint");
  await expect.poll(names).toEqual(["Disk 3 on C", "2 disks on B"]);
  await press(page, "Hint");
  await expect.poll(names).toEqual(["Disk 3 on C", "Disk 2 on B", "Disk 1 on C"]);
});

test("the longest hints can be read on a small phone, and leave the board where it is", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  for (const [width, height, puzzle] of [
    [320, 568, "disks=10"],
    [320, 568, "from=AAAA&to=BABC"],
    [360, 740, "from=AAAAAAAAAA&to=CBACBBACCB"],
    [568, 320, "disks=4"],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto(`#/play?${puzzle}`);
    await playMoves(page, "A");
    const place = await board(page).boundingBox();
    for (const stage of [1, 2, 3]) {
      await press(page, "Hint");
      await expect(page.getByText(`${stage}/3`)).toBeVisible();
      const numbers = await diskNumbers(page);
      expect(numbers.length).toBeGreaterThan(3);
      expect(numbers.filter(({ size, contrast }) => !(size >= 12 && contrast >= 4.5))).toEqual([]);
      const size = await message(page).evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize));
      expect(size).toBeGreaterThanOrEqual(14);
      expect(await layoutFaults(page)).toEqual([]);
      expect(await board(page).boundingBox()).toEqual(place);
    }
  }
});

test("the first win has one next step, and later ones can be reviewed", async ({ page }) => {
  await page.goto("#/play");
  await playMoves(page, textbook(3));
  const offers = page.locator(":is(.stage-status, .stage-board, .stage-message) .button");
  await expect(offers).toHaveText(["Next: 4 disks"]);
  await press(page, "Next: 4 disks");
  await playMoves(page, textbook(4));
  await expect(page.locator(".win .button")).toHaveText(["Next: 5 disks"]);
  await expect(page.locator(".message .button")).toHaveText(["Review"]);
});

test("a player who goes round in circles is offered a level", async ({ page }) => {
  await page.goto("#/play?disks=3");
  await playMoves(page, "AB BC CA ".repeat(4));
  await page.getByRole("link", { name: "Learn it" }).click();
  await expect(message(page)).toHaveText("Put the elephant in the fridge.");
});

test("the puzzle of the day is ticked for that day, and a later day has another", async ({ page }) => {
  async function puzzleOn(date) {
    await page.clock.setFixedTime(new Date(date));
    await page.goto("#/learn");
    await page.getByRole("link", { name: "Today's puzzle" }).click();
    return [await board(page).getAttribute("data-position"), await board(page).getAttribute("data-goal")];
  }
  const first = await puzzleOn("2027-03-01T09:00");
  expect(await puzzleOn("2027-03-01T20:00")).toEqual(first);
  await playMoves(page, shortestWay(...first));
  await page.goto("#/learn");
  await expect(page.getByRole("link", { name: "Solved today" })).toBeVisible();
  await page.goto("#/watch");
  expect(await puzzleOn("2027-03-05T09:00")).not.toEqual(first);
});

test("the puzzle of the day loses its label at midnight", async ({ page }) => {
  await page.clock.install({ time: new Date("2027-03-01T23:50") });
  await page.goto("#/play?disks=4");
  await press(page, "Today's puzzle");
  await expect(button(page, "Today's puzzle")).toHaveText("Today's puzzle");
  await page.clock.fastForward("20:00");
  await expect(button(page, "Today's puzzle")).toHaveText("");
});

test("a winner who shuffles is no newcomer again", async ({ page }) => {
  await page.goto("#/play");
  await playMoves(page, textbook(3));
  await press(page, "Next: 4 disks", "Shuffle");
  await expectMoves(page, 0);
  await expect(page.locator("[data-hand]")).toHaveCount(0);
  await page.reload();
  await expect(button(page, "Rules")).toBeVisible();
  await expect(page.locator("[data-hand]")).toHaveCount(0);
});

test("the offer of a level leaves the picture of the goal in view", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto("#/play?from=AAA&to=BCC");
  await playMoves(page, "AB BC CA ".repeat(4));
  await expect(page.getByRole("link", { name: "Learn it" })).toBeVisible();
  await expect(page.getByRole("img", { name: /^Goal/ })).toBeVisible();
  expect(await layoutFaults(page)).toEqual([]);
});

test("a game that was taken back after Solve and played by hand gets its stars", async ({ page }) => {
  await page.goto("#/play?disks=2");
  await press(page, "Solve");
  await expect(page.getByText("Now you try!")).toBeVisible();
  await press(page, "Undo", "Undo", "Undo");
  await playMoves(page, textbook(2));
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expect(message(page)).toContainText("sets no record");
});

test("a size that other rules lowered comes back", async ({ page }) => {
  for (const address of ["play?disks=9", "class?disks=9", "class?mode=puzzle&disks=9"]) {
    await page.goto(`#/${address}`);
    for (const [rules, disks] of [
      ["Neighbours", 6],
      ["One-way", 6],
      ["Four pegs", 9],
    ]) {
      await press(page, "Rules", new RegExp(`^${rules}`));
      await expect(board(page).first()).toHaveAttribute("data-position", "A".repeat(disks));
    }
  }
  await page.goto("#/code?mode=javascript&disks=9");
  for (const [task, disks] of [
    ["hanoi-adjacent", 8],
    ["hanoi", 9],
  ]) {
    await page.getByRole("combobox", { name: "Task" }).selectOption(task);
    await expectPosition(page, "A".repeat(disks));
  }
});
