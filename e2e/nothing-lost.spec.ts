// No single tap, tab or reload loses work, and no record is set with help.
import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import {
  board,
  button,
  centre,
  expect,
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
import { editor, saveData } from "./support/code.ts";
import { textbook } from "./support/oracle.ts";

const tab = (page, name) => page.getByRole("link", { name, exact: true }).click();

test("Undo takes back Restart, also after a reload and a second Restart", async ({ page }) => {
  await page.goto("");
  await playMoves(page, "AC AB CB");
  await press(page, "Restart", "Restart");
  await playMoves(page, "AB");
  await press(page, "Restart");
  await page.reload();
  await press(page, "Undo");
  await expectPosition(page, "BAA");
  await press(page, "Undo", "Undo");
  await expectPosition(page, "BBA");
  await expectMoves(page, 3);
});

test("an unfinished game can be reached after Shuffle and after the full tower", async ({ page }) => {
  // A real shuffle would now and then come back to this very puzzle.
  await page.addInitScript(
    "{ let state = 1; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647; }",
  );
  await page.goto("#/play?from=ABCA");
  await playMoves(page, "AC");
  for (const away of [["Shuffle", "Shuffle"], ["Back to the full tower"]]) {
    await press(page, ...away);
    await page.reload();
    await press(page, "Back to an unfinished game");
    await expectPosition(page, "CBCA");
  }
});

test("a win can still be reviewed after another size", async ({ page }) => {
  await page.goto("#/play?from=CA");
  await playMoves(page, "CA AB AC BC");
  await press(page, "More disks", "Fewer disks");
  await expectPosition(page, "CA");
  await press(page, "Review");
  await expect(message(page)).toContainText("1 move did not bring you closer.");
});

test("a teacher's link opens unsolved for the next child, and a reload keeps the win", async ({ page }) => {
  await page.goto("#/class?mode=puzzle&disks=1");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  for (const child of [1, 2]) {
    await page.goto(link);
    await expectPosition(page, "A");
    await playMoves(page, "AC");
    if (child === 1) await page.reload();
    await expectPosition(page, "C");
  }
  await page.goto("#/play?disks=1&from=B&lang=en");
  await playMoves(page, "BC");
  await page.evaluate(() => location.assign(location.href));
  await expectPosition(page, "B");
});

test("Review's advice followed by Undo sets no record", async ({ page }) => {
  await page.goto("#/play?disks=2");
  await playMoves(page, "AC CB AC BC");
  await press(page, "Review", /detour/i, "Back to the game");
  await expect(message(page)).not.toContainText("sets no record");
  await press(page, "Undo", "Undo", "Undo", "Undo");
  await playMoves(page, textbook(2));
  await expect(message(page)).toContainText("sets no record");
  await press(page, "Restart");
  await expect(page.getByText("Best: 4 moves")).toBeVisible();
});

test("Erase stops Solve, which then sets no record", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.goto("");
  await page.clock.pauseAt(600_000);
  await press(page, "Settings");
  await expect(button(page, "Erase")).toBeVisible();
  await press(page, "Close", "Solve", "Settings", "Erase", "Yes, erase");
  await page.clock.runFor(9000);
  await expectMoves(page, 0);
});

test("Watch keeps its move through a language, another tab and a reload", async ({ page }) => {
  const moves = async () => Number(await page.locator("[data-moves]").getAttribute("data-moves"));
  await page.goto("#/watch?disks=10&lang=zh");
  await press(page, "播放");
  await expect(page).toHaveURL(/step=([3-9]|\d\d)/);
  await press(page, "English");
  await expect(button(page, "Pause")).toBeVisible();
  expect(await moves()).toBeGreaterThan(2);
  await page.reload();
  const kept = await moves();
  expect(kept).toBeGreaterThan(2);
  await tab(page, "Learn");
  await tab(page, "Watch");
  await expectMoves(page, kept);
  expect(await board(page).getAttribute("data-position")).toHaveLength(10);
});

test("Class keeps its sheet, its puzzle and its names", async ({ page }) => {
  await page.goto("#/class?mode=race");
  await page.getByLabel("Left: name").fill("Mei");
  await page.goto("#/class?mode=sheets&seed=7&paper=letter");
  await expect(page).toHaveURL(/lang=en/);
  await page.getByRole("link", { name: /puzzle/i }).click();
  await playMoves(page.getByRole("region", { name: "Start" }), "AB AC");
  await press(page, "Fewer disks", "Fewer disks", "More disks", "More disks", "More disks");
  await tab(page, "Play");
  await page.reload();
  await tab(page, "Class");
  await expectPosition(page.getByRole("region", { name: "Start" }), "BCAA");
  await page.getByRole("link", { name: /sheets/i }).click();
  await expect(page.getByText("Sheet 7, page 1")).toBeVisible();
  await expect(button(page, "Letter")).toHaveAttribute("aria-pressed", "true");
  await tab(page, "Race");
  await press(page, "More disks");
  await expect(page.getByLabel("Left: name")).toHaveValue("Mei");

  await page.getByRole("link", { name: /sheets/i }).click();
  await tab(page, "Play");
  await press(page, "中文");
  await page.goBack();
  await expect(page).toHaveURL(/sheets.*lang=zh|lang=zh.*sheets/);
});

for (const by of ["mouse", "finger"]) {
  test.describe(`a double tap by ${by}`, () => {
    test.use({ ...MOVING, ...(by === "finger" && PHONE) });
    // The events carry their own times, so a slow machine cannot part the two taps, or join them to an earlier one.
    let later = 0;
    async function twice(page, target) {
      const point = await centre(target);
      const session = await page.context().newCDPSession(page);
      const start = Date.now() / 1000 + ++later;
      for (const clickCount of [1, 2]) {
        for (const down of [true, false]) {
          const timestamp = start + clickCount * 0.15 + (down ? 0 : 0.03);
          await (by === "mouse"
            ? session.send("Input.dispatchMouseEvent", {
                type: down ? "mousePressed" : "mouseReleased",
                button: "left",
                clickCount,
                timestamp,
                ...point,
              })
            : session.send("Input.dispatchTouchEvent", {
                type: down ? "touchStart" : "touchEnd",
                touchPoints: down ? [point] : [],
                timestamp,
              }));
        }
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
    }

    test("goes on by one sentence, and undoes two moves", async ({ page }) => {
      await page.goto("#/learn?lesson=1");
      await twice(page, page.locator(".answer"));
      await expect(page.locator(".message")).toContainText("Each new disk doubles");
      await page.goto("#/play");
      await playMoves(page, "AC AB CB");
      await twice(page, button(page, "Undo"));
      await expectMoves(page, 1);
      await page.goto("#/learn?lesson=explore&disks=3");
      await twice(page, button(page, "More disks"));
      await expectPosition(page, "AAAAA");
    });

    test("does not press what appears under it", async ({ page }) => {
      await page.goto("#/play?disks=2");
      await playMoves(page, "AC CB AC BC");
      await press(page, "Review");
      await twice(page, button(page, /detour/i));
      await expect(button(page, "Try again from here")).toBeVisible();

      await page.goto("#/class?disks=2");
      await press(page, "Start");
      await twice(page, button(page, "End"));
      await expect(button(page, "Start")).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", "en");

      await page.goto("#/code?mode=javascript");
      await page.getByRole("textbox", { name: "Program" }).fill("for (let i = 0; i < 3e6; i++);");
      await button(page, "Run").scrollIntoViewIfNeeded();
      await twice(page, button(page, "Run"));
      await expect(page.locator("[data-verdict]")).toBeVisible();
    });
  });
}

test("Undo in the editor brings back the program that another tab replaced, whole", async ({
  page,
  context,
}) => {
  await saveData(context);
  const other = await context.newPage();
  for (const one of [page, other]) await one.goto("#/code?mode=python");
  await editor(page).fill("mine = 1");
  await expect(editor(other)).toHaveText("mine = 1");
  await editor(other).fill("theirs = 2");
  await expect(editor(page)).toHaveText("theirs = 2");
  await editor(page).press("ControlOrMeta+z");
  await expect(editor(page)).toHaveText("mine = 1");
});

test("a file's shuffled game beats an untouched tower, and what is left is said", async ({ page }) => {
  const file = JSON.parse(readFileSync("fixtures/saves-v1.json", "utf8"));
  file.saves.recent = [{ from: "BAA", to: "CCC" }];
  file.saves["game:BAA-CCC"] = { moves: "BC", cursor: 1, help: "none", elapsed: 5 };
  file.saves["stickers:3"] = {};
  // 小明 as GBK.
  const [before, after] = JSON.stringify({ ...file, saves: { ...file.saves, "draft:python": "" } }).split(
    "小明",
  );
  const buffer = Buffer.concat([
    Buffer.from(before),
    Buffer.from([0xd0, 0xa1, 0xc3, 0xf7]),
    Buffer.from(after),
  ]);
  await page.goto("#/play?lang=en");
  await press(page, "Settings");
  await page
    .locator("dialog input[type=file]")
    .setInputFiles({ name: "progress.json", mimeType: "application/json", buffer });
  await expect(page.locator("dialog [role=status]")).toContainText("this version cannot read them: 1 item");
  await press(page, "Close");
  await expect(button(page, "Back to an unfinished game")).toBeVisible();
  await tab(page, "Class");
  await tab(page, "Race");
  await expect(page.getByRole("cell", { name: "小明" })).toBeVisible();
  await tab(page, "Play");
  await expect(button(page, "Solve")).toBeVisible();
  await expectPosition(page, "CAA");
});

test("Output shows a chosen file, keeps the pasted text, and says when the file has changed", async ({
  page,
}, info) => {
  const path = info.outputPath("out.txt");
  const output = page.getByRole("textbox", { name: "Output" });
  writeFileSync(path, "A -> B\nA -> C\nB -> C");
  await page.goto("#/code?mode=output");
  await output.fill("my notes");
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "optimal");
  await expect(output).toHaveValue("A -> B\nA -> C\nB -> C");
  writeFileSync(path, "A -> C");
  utimesSync(path, 1, 1);
  await press(page, "Run");
  await expect(page.getByText("The file has changed")).toBeVisible();
  await press(page, "Put the file away");
  await expect(output).toHaveValue("my notes");
  await page.locator("input[type=file]").setInputFiles(path);
  await expect(output).toHaveValue("A -> C");
  await output.press("Space");
  await page.reload();
  await press(page, "Other versions (1)", "Open");
  await expect(output).toHaveValue("my notes");
});

test("the goal badge and the pegs' roles agree with the step on show", async ({ page }) => {
  await page.goto("#/watch?disks=3&step=3");
  await expect(peg(page, "C")).toContainText("source");
  await expect(page.locator(".peg.goal")).toHaveAttribute("data-peg", "B");
  await expect(page.locator(".listing .waiting")).toHaveCount(1);
  await page.goto("#/learn?lesson=explore");
  await expect(message(page)).toContainText("A → B");
  await expect(page.locator(".role")).toHaveText(["source", "goal", "spare"]);
});

test.describe("in WeChat", () => {
  test.use({ userAgent: "Mozilla/5.0 (Linux; Android 13) Chrome/116 Mobile MicroMessenger/8.0.44" });
  test("printing and saving a file say how to open a browser", async ({ page }) => {
    for (const names of [["Print"], ["Settings", "Export"], ["Settings", /one offline file/]]) {
      await page.goto("#/class?mode=sheets");
      await page.reload();
      await press(page, ...names);
      await expect(page.getByRole("dialog", { name: "Open in your browser" })).toBeVisible();
    }
  });
});
