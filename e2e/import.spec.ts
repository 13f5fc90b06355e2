// An import never destroys, and never mixes children up.
import stored from "../fixtures/released/local-storage.json" with { type: "json" };
import { button, expect, expectAccessible, expectPosition, playMoves, press, test } from "./support/app.ts";
import { editor, saveData } from "./support/code.ts";
import { addTiles, winBoard } from "./support/path.ts";
import { exported, give, importFile, question, said } from "./support/settings.ts";
import { storageOf } from "./support/storage.ts";

test.beforeEach(({ context }) => saveData(context));

const game = (moves, elapsed = 0) => ({ moves, cursor: moves.split(" ").length, help: "none", elapsed });

test("both sides' games, drafts and tile programs can be opened afterwards", async ({ page }) => {
  await saveData(page);
  await page.goto("#/code?mode=python");
  await editor(page).fill("ours = 1");
  await page.goto("#/learn?level=41");
  await addTiles(page, "One disk: C to A");
  await page.goto("#/play?disks=4");
  await playMoves(page, "AB AC");
  await importFile(page, {
    "game:AAAA-CCCC": game("AC AB CB"),
    "draft:python": "theirs = '<b>'",
    "tiles:three-tiles": { tiles: [{ cargo: 1, from: "B", to: "A" }, null, null] },
  });
  await expect(said(page)).toContainText("3 other versions");
  await press(page, "Close");
  await expectPosition(page, "BCAA");
  await press(page, "Back to an unfinished game");
  await expectPosition(page, "BBAA");
  await playMoves(page, "AC");
  await page.reload();
  await press(page, "Back to an unfinished game");
  await expectPosition(page, "BCAA");

  await page.goto("#/code?mode=python");
  for (const next of ["theirs = '<b>'", "ours = 1"]) {
    await press(page, "Other versions (1)");
    await expect(page.locator("dialog pre")).toHaveText(next);
    await press(page, "Open");
    await expect(editor(page)).toHaveText(next);
  }
  await press(page, "Other versions (1)");
  await expectAccessible(page);
  await press(page, "Delete", "Yes, delete");
  await expect(button(page, /Other versions/)).toHaveCount(0);

  await page.goto("#/learn?level=41");
  for (const next of ["B to A", "C to A"]) {
    await press(page, "Other versions (1)", "Open");
    await expect(button(page, `Take out: One disk: ${next}`)).toBeVisible();
  }
});

test("an import that is larger than a tab's storage can be undone after a reload", async ({ page }) => {
  const taskOf = (id) => ({
    ...{ id, title: id, statement: "", needsRecursion: false, order: "fixed", answer: "program" },
    tests: [{ input: "", output: "x".repeat(3_000_000) }],
  });
  const saves = ["a", "b"].map((id) => [
    `set-task:${id}`,
    { task: taskOf(id), isOwn: true, keepsSolution: true },
  ]);
  const tasksHere = async () =>
    Object.keys(JSON.parse((await exported(page)).buffer).saves).filter((name) =>
      name.startsWith("set-task:"),
    );
  await page.goto("#/play");
  await press(page, "Settings");
  await give(page, Object.fromEntries(saves));
  await expect(button(page, "Undo the import")).toBeVisible();
  await page.reload();
  await press(page, "Settings");
  expect(await tasksHere()).toHaveLength(2);
  await press(page, "Undo the import");
  await expect(said(page)).toHaveText("The import is undone.");
  expect(await tasksHere()).toEqual([]);
});

test("an imported game is timed only while it is played", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.goto("#/play?disks=2");
  await page.clock.pauseAt(600_000);
  await press(page, "Settings");
  await give(page, { "game:AA-CC": game("AB AC", 5000) });
  await expect(said(page)).toContainText("imported");
  await page.clock.fastForward(60_000);
  await press(page, "Close");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.clock.fastForward(2000);
  await playMoves(page, "BC");
  await expect(page.getByText("Best: 3 moves, 0:07")).toBeVisible();
});

test("so is a game that another window began", async ({ page, context }) => {
  await page.clock.install({ time: 0 });
  await page.goto("#/play?disks=2");
  const other = await context.newPage();
  await other.goto("#/play?disks=2");
  await page.clock.pauseAt(600_000);
  await playMoves(other, "AB AC");
  await expectPosition(page, "BC");
  await playMoves(page, "BC");
  await expect(page.getByText("Best: 3 moves, 0:00")).toBeVisible();
});

test("a newcomer whose picture is taken is told of the new one", async ({ page }) => {
  await page.goto("");
  await playMoves(page, "AB");
  await press(page, "Settings");
  await give(page, "fixtures/saves-learners.json");
  await expect(question(page)).toContainText("Cat gets the picture Rabbit");
  await expectAccessible(page);
  await press(question(page), "Import");
  await expect(said(page)).toContainText("Cat gets the picture Rabbit");
  await press(page, /^Change or add/);
  await expect(page.locator("button.learner")).toHaveText(["Cat", "Rabbit", "妹妹", "Add a learner"]);
  await press(page, "Cat");
  await expectPosition(page, "BAA");
});

test.describe("with two learners", () => {
  test.use({ storageState: storageOf(stored) });
  const place = (page) => question(page).getByRole("combobox");

  test("a file is named for its learner, and goes to them while another is playing", async ({ page }) => {
    await page.goto("#/play?disks=4");
    await press(page, "Bo", "Settings");
    const file = await exported(page);
    expect(file.name).toBe("hanoi-lab-progress-Bo.json");
    await press(page, "Erase", "Yes, erase", /^Change or add/, "安安", "Settings");
    expect((await exported(page)).name).toBe("hanoi-lab-progress-安安.json");
    await give(page, file);
    await expect(place(page).locator(":checked")).toHaveText("Bo");
    await press(question(page), "Import");
    await expect(said(page)).toHaveText("Progress is imported for Bo.");
    await expect(button(page, "Back to an unfinished game")).toHaveCount(0);
    await press(page, /^Change or add/, "Bo");
    await expectPosition(page, "BBAA");
  });

  test("a file that names nobody waits for a choice, which can be undone after a reload", async ({
    page,
  }) => {
    const stars = (count) => expect(page.getByRole("img", { name: `Stars: ${count}` })).toBeAttached();
    await page.goto("#/learn");
    await press(page, "Bo", "Settings");
    await give(page, "fixtures/released/progress-first.json");
    await expect(button(question(page), "Import")).toBeDisabled();
    await place(page).selectOption("Bo");
    await press(question(page), "Import");
    await page.reload();
    await stars(9);
    await press(page, "Settings", "Undo the import", "Close");
    await stars(3);
    expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(stored);
  });

  test("Undo keeps the stars that were earned after the import", async ({ page }) => {
    await page.goto("#/learn?level=small-on-large");
    await press(page, "Bo", "Settings");
    await give(page, "fixtures/released/progress-first.json");
    await place(page).selectOption("Bo");
    await press(question(page), "Import");
    await press(page, "Close");
    await winBoard(page);
    await page.goto("#/learn");
    await press(page, "Settings", "Undo the import", "Close");
    await expect(page.getByRole("img", { name: "Stars: 6" })).toBeVisible();
  });
});

test("a full storage refuses a new learner and says why, and the form keeps them until there is room", async ({
  page,
}) => {
  await page.goto("");
  await page.evaluate(() => {
    for (let size = 2 ** 23, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`f${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await press(page, "Settings", /^Change or add/, "Add a learner");
  await page.getByRole("textbox", { name: /^Name/ }).fill("Mei");
  await press(page, "Done");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("storage is full");
  await page.evaluate(() => localStorage.clear());
  await press(page, "Done");
  await playMoves(page, "AB");
  await page.reload();
  await expectPosition(page, "BAA");
  await press(page, "Settings");
  await expect(button(page, /\(Mei\)/)).toBeVisible();
});

test("nothing that another window holds comes back after an erase", async ({ page, context }) => {
  const [racing, writing] = [await context.newPage(), await context.newPage()];
  await racing.goto("#/class?disks=2");
  await racing.getByLabel("Left: name").fill("Mei");
  await press(racing, "Start");
  await expect(racing.locator(".playable")).toHaveCount(2);
  // This window's draft is only in its memory, and would be stored with its next write.
  await writing.goto("#/code?mode=python");
  await writing.evaluate(() => {
    window.store = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await editor(writing).fill("secret = 1");
  await writing.evaluate("void (Storage.prototype.setItem = window.store)");

  await page.goto("#/watch");
  await press(page, "Settings", "Erase", "Yes, erase");
  await expect(racing.getByLabel("Left: name")).toHaveValue("");
  await expect(editor(writing)).not.toContainText("secret");
  await racing.goto("about:blank");
  await press(writing, "中文");
  expect(await writing.evaluate(() => Object.keys(localStorage))).toEqual(["hanoi-lab:settings"]);
});

test("Review does not outlast an erase", async ({ page }) => {
  await page.goto("#/play?disks=1");
  await playMoves(page, "AC");
  await press(page, "Review", "Settings", "Erase", "Yes, erase", "Close");
  await expect(button(page, "Hint")).toBeVisible();
  await expectPosition(page, "A");
});

test("a teacher's table does not pass to a child of the file", async ({ page }) => {
  await page.goto("#/class?mode=marking");
  await page.locator("input[name=work]").setInputFiles("fixtures/move-lists/spaced-long-arrows.txt");
  await expect(page.locator("tr[data-verdict]")).toHaveCount(1);
  await importFile(page, "fixtures/released/progress-everyone.json");
  await press(page, /^Change or add/);
  await expect(page.locator("button.learner")).toHaveText(["Cat", "安安", "Bo", "Add a learner"]);
});
