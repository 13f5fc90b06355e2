import {
  button,
  centre,
  expect,
  expectAccessible,
  expectPosition,
  fingers,
  playMoves,
  press,
  test,
} from "./support/app.ts";
import { editor } from "./support/code.ts";
import { layoutFaults } from "./support/layout.ts";
import { realTrace } from "./support/oracle.ts";

test.use({ viewport: { width: 320, height: 568 }, hasTouch: true });

test("by bundle, any step opens or folds, and the open outline is the real solution", async ({ page }) => {
  await page.goto("#/learn?lesson=explore&disks=4");
  await playMoves(page, "AB AC");
  await press(page, "Open step 3", "Open step 3.1");
  await playMoves(page, "BC");
  expect(await layoutFaults(page)).toEqual([]);
  await expectPosition(page, "CBBC");
  await press(page, "Fold step 3");
  await expectPosition(page, "BBBC");
  // The moment is the same however it is stepped through, and a step that is half done is open.
  await page.getByRole("radio", { name: "By move" }).check();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("radio", { name: "By bundle" }).check();
  await page.reload();
  await expectPosition(page, "ABBA");
  await expect(page.locator(".outline [aria-current] b")).toHaveText("1.3.3");
  await page.goto("#/learn?lesson=explore&disks=8");
  await press(page, "Open all");
  const rows = await page.locator(".outline .words").allTextContents();
  expect(rows.filter((row) => row.includes("Disk")).map((row) => row.replace(/[^ABC]/g, ""))).toEqual(
    realTrace(8).moves,
  );
});

const copies = (page) => page.locator("[data-copy]").evaluateAll((all) => all.map((one) => one.dataset.copy));
const expectStrokes = (page, count) =>
  expect(page.locator("[data-drawing]")).toHaveAttribute("data-strokes", String(count));

test("a drawing is made by drags and taps, kept, planted, sent and opened as Python", async ({
  page,
  browser,
}) => {
  await page.goto("#/learn?view=studio");
  const touch = await fingers(page);
  await touch.down(1, await centre(page.locator(".add-copy")));
  await touch.move(1, await centre(page.locator(".card-pad")));
  await touch.up(1);
  await page.locator(".add-copy").click();
  await expectStrokes(page, 31);
  const placed = await copies(page);
  const knob = await centre(page.locator(".knob.chosen"));
  await touch.down(1, knob);
  await touch.move(1, { x: knob.x + 25, y: knob.y + 15 });
  await touch.up(1);
  await page.locator(".depth-stepper button").last().click();
  const made = await copies(page);
  expect([made[0] === placed[0], made[1] === placed[1]]).toEqual([true, false]);
  expect(await layoutFaults(page)).toEqual([]);
  await expectAccessible(page);

  await page.reload();
  await expectStrokes(page, 63);
  await press(page, "To the start", "Next", "Next", "Next");
  await expectStrokes(page, 2);
  await expect(page.locator(".open-card .open-card")).toBeVisible();
  await press(page, "To the end", /^Plant/, /^Save|^Share/);
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await press(page, "Close");
  await page.getByRole("link", { name: /Python/ }).click();
  await expect(editor(page)).toContainText("def card(size, depth):");
  await page.goto("#/learn");
  await expect(page.locator("[data-planted]")).toBeInViewport();

  const friend = await browser.newPage();
  await friend.goto(link);
  await expectStrokes(friend, 63);
  expect(await copies(friend)).toEqual(made);
  await friend.goto(link.replace(/\dz/, ""));
  await expect(button(friend, "Next")).toHaveCount(0);
  await friend.close();
});
