import { pack } from "../src/app/links/program-link.ts";
import {
  button,
  drawnPosition,
  expect,
  expectMoves,
  expectPosition,
  MOVING,
  message,
  playMoves,
  press,
  test,
  type,
} from "./support/app.ts";
import { expectUnrun } from "./support/code.ts";

test.use(MOVING);

async function openPaused(page, address) {
  await page.clock.install({ time: 0 });
  await page.goto(address);
  await expectMoves(page, 0);
  await page.clock.pauseAt(600_000);
}

test("three disks open at move 0, with the textbook move list", async ({ page }) => {
  await page.goto("#/watch");
  await expectPosition(page, "AAA");
  const list = page.getByRole("list", { name: "Move list" }).getByRole("listitem");
  await expect(list).toHaveText(["A -> C", "A -> B", "C -> B", "A -> C", "B -> A", "B -> C", "A -> C"]);
  await press(page, "Next", "Next", "Back");
  await expect(page.getByText("Move 1 of 7", { exact: true })).toHaveCount(1);
  await expect(page).toHaveURL(/disks=3&step=1$/);
});

test("pausing, resuming and stepping in mid-air keep one legal position, and the end is the end", async ({
  page,
}) => {
  await openPaused(page, "#/watch");
  await press(page, "Play");
  await page.clock.runFor(100);
  await press(page, "Pause", "Play");
  await page.clock.runFor(100);
  await press(page, "Next");
  await page.clock.runFor(3000);
  expect(await drawnPosition(page)).toBe("BBA");
  await press(page, "Play");
  await page.clock.runFor(5000);
  await button(page, "Next").click({ force: true });
  await expectMoves(page, 7);
  await press(page, "Back");
  await expectPosition(page, "ACC");
  await press(page, "To the start");
  await expectMoves(page, 0);
});

test("64 disks take 585 billion years at one move a second, and ten seconds at the top speed", async ({
  page,
}) => {
  await openPaused(page, "#/watch?disks=64");
  await expect(message(page)).toContainText("18,446,744,073,709,551,615 moves: about 585 billion years");
  await page.getByLabel("Speed").selectOption("whole");
  await press(page, "Play");
  await page.clock.runFor(9000);
  await expect(button(page, "Pause")).toBeVisible();
  await page.clock.runFor(1100);
  await expectPosition(page, "C".repeat(64));
});

test("the field, the slider and a link reach exact moves", async ({ page }) => {
  await page.goto("#/watch?disks=64&step=4294967296");
  await expectMoves(page, 4294967296n);
  await type(page, "Move number", "9223372036854775808");
  await expectPosition(page, `${"B".repeat(63)}C`);
  await page.reload();
  await expectMoves(page, 2n ** 63n);
  await type(page, "Move number", "18446744073709551616");
  await expect(message(page)).toContainText("from 0 to 18,446,744,073,709,551,615");
  await type(page, "Number of disks", "65");
  await expect(message(page)).toContainText("from 1 to 64");
  await page.getByRole("slider").press("End");
  await expectMoves(page, 2n ** 64n - 1n);
});

test("any start and goal can be watched", async ({ page }) => {
  await page.goto("#/watch?from=CCA&to=AAC&step=5");
  await expectPosition(page, "AAC");
  await expect(button(page, "Next")).toBeDisabled();
});

test("racing disks are painted faint, and a pause brings back every disk and every call", async ({
  page,
}) => {
  await openPaused(page, "#/watch?disks=64");
  await page.getByLabel("Speed").selectOption("whole");
  await press(page, "Play");
  await page.clock.runFor(3000);
  const alphas = await page.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return [...new Set(data.filter((_, index) => index % 4 === 3))];
  });
  expect(Math.max(...alphas)).toBeGreaterThan(50);
  expect(Math.max(...alphas)).toBeLessThan(128);

  await press(page, "Pause");
  await expect(page.locator("canvas")).toHaveCount(0);
  await expect(page.locator("[data-disk]")).toHaveCount(64);
  const calls = page.getByRole("list", { name: "Call stack" }).getByRole("listitem");
  await expect(calls.first()).toContainText("hanoi(64, A, B, C)");
});

test("every screen that steps has the same five buttons, and the same keys", async ({ page }) => {
  const names = ["To the start", "Back", "Play", "Next", "To the end"];
  await page.goto("#/play?disks=1");
  await playMoves(page, "AB BC");
  for (const address of [
    "#/play?disks=1&view=review",
    "#/watch",
    "#/watch?by=call",
    "#/watch?by=bundle",
    "#/learn?level=open-block",
    "#/code?example=fib&mode=javascript",
  ]) {
    await page.goto("#/nowhere");
    await expect(page.getByText("no page called")).toBeVisible();
    await page.goto(address);
    const buttons = page.locator(".step-controls button");
    await expect(buttons).toHaveCount(names.length);
    await page.keyboard.press("End");
    await expect(button(page, "Next"), address).toBeDisabled();
    for (const [at, name] of names.entries()) await expect(buttons.nth(at)).toHaveAccessibleName(name);
    await page.keyboard.press("ArrowLeft");
    await expect(button(page, "Next"), address).toBeEnabled();
    await page.keyboard.press("Home");
    await expect(button(page, "Back"), address).toBeDisabled();
    await page.keyboard.press("ArrowRight");
    await expect(button(page, "Back"), address).toBeEnabled();
  }
  // An example plays once, as it opens, and not again for another way of stepping.
  await page.getByRole("radio", { name: "By line" }).check();
  await expect(button(page, "Play")).toBeVisible();
  await page.goto(`#/code?example=fib&mode=javascript&program=${pack("1 + 1")}`);
  await expect(page.getByText("This program came in a link")).toBeVisible();
  await expectUnrun(page);
});
