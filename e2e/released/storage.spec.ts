import { readFileSync } from "node:fs";
import stored from "../../fixtures/local-storage-v1.json" with { type: "json" };
import {
  button,
  expect,
  expectMoves,
  expectPosition,
  message,
  playMoves,
  press,
  test,
} from "../support/app.ts";
import { storageOf } from "../support/storage.ts";

// The fixture is the localStorage that the release wrote, key for key, while it was used.
test.use({ storageState: storageOf(stored) });

async function open(page, address) {
  await page.goto(`#/${address}${address.includes("?") ? "&" : "?"}lang=en`);
  await expect(page.locator("main :is(button, a)").first()).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
}

test("format 1: the settings, and what was set aside", async ({ page }) => {
  await page.goto("");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await open(page, "watch");
  await expect(button(page, "Python")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByLabel("Speed")).toHaveValue("5");
  await press(page, "Settings");
  await expect(page.getByLabel("Sounds")).toBeChecked();
  await expect(page.getByLabel("Reduce motion")).toBeChecked();
  await expect(page.getByLabel("Keys work anywhere")).not.toBeChecked();
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  expect(Object.values(JSON.parse(readFileSync(await download.path(), "utf8")).unread)).toEqual([
    stored["hanoi-lab:aside:game:A-C:1"],
  ]);
});

test("format 1: the games with their undo, time and help, and the record", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await open(page, "play");
  await expectPosition(page, "CCB");
  await press(page, "More disks");
  await expectPosition(page, "BCAA");
  await expect(page.getByRole("timer")).toHaveText("0:03");
  await press(page, "Redo");
  await expectPosition(page, "CCAA");
  await playMoves(page, "AB CA CB AB AC BC BA CA BC AB AC BC");
  await expect(message(page)).toContainText("A game with help sets no record.");

  await open(page, "play?disks=1");
  await expect(page.getByText("Now you try!")).toBeAttached();
  await open(page, "play?disks=2");
  await expectMoves(page, 4);
  await expect(page.getByText("Best: 4 moves, 0:02")).toBeVisible();
  await open(page, "play?disks=2&view=review");
  await expect(message(page)).toContainText("1 move did not bring you closer.");
});

test("format 1: each finished lesson marks the stop that replaces it", async ({ page }) => {
  await open(page, "learn");
  const finished = page.locator('a[data-level][data-stars="2"]');
  await expect(finished).toHaveCount(2);
  expect(await finished.evaluateAll((all) => all.map(({ dataset }) => dataset.level))).toEqual([
    "goes-on",
    "legend",
  ]);
});

test("format 1: the blanks, the drafts and the race results", async ({ page }) => {
  await open(page, "code?mode=blanks");
  await expect(page.locator(".block button")).toHaveCount(4);
  expect(await page.locator(".block button").evaluateAll((all) => all.map((tile) => tile.ariaLabel))).toEqual(
    [
      "Take out: One disk left: move one, then stop",
      "Take out: Myself, one less: A to B",
      ...["Empty slot", "Empty slot"],
    ],
  );
  const editor = page.getByRole("textbox", { name: "Program" });
  await open(page, "code?mode=python");
  await expect(editor).toHaveText("def 汉诺塔(n):    pass");
  await open(page, "code?mode=javascript");
  await expect(editor).toHaveText('move("A", "C"); // </script>');
  await open(page, "code?mode=output");
  await expect(page.getByRole("textbox", { name: "Output" })).toHaveValue("A -> B\nA -> C");
  await open(page, "class?mode=race");
  await expect(page.getByRole("table", { name: "Results" }).getByRole("cell")).toHaveText([
    ...["1", "小明", "2", "1.59", "3", "1"],
    ...["1", "Right", "2", "not finished", "1", "0"],
  ]);
});
