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

test("the first win leads on to the path", async ({ page }) => {
  await page.goto("#/play");
  await playMoves(page, textbook(3));
  await page.getByRole("link", { name: "Learn more" }).click();
  await expect(page.locator("a[data-level]").first()).toBeVisible();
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
