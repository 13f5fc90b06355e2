import {
  board,
  button,
  drawnPosition,
  expect,
  expectAccessible,
  expectPosition,
  MOVING,
  message,
  playMoves,
  press,
  test,
} from "./support/app.ts";
import { layoutFaults } from "./support/layout.ts";
import { realTrace } from "./support/oracle.ts";

test.use({ viewport: { width: 320, height: 568 } });

/** Capitals are pegs to tap, "!words" expects a wrong answer's reply, and anything else is a button. */
async function follow(page, ...script) {
  for (const line of script) {
    if (typeof line === "string" && /^[ABC ]+$/.test(line)) await playMoves(page, line);
    else if (line[0] === "!") await expect(page.locator(".message.bad")).toContainText(line.slice(1));
    else await press(page, line);
    expect(await layoutFaults(page), `after ${line}`).toEqual([]);
  }
}

async function expectFinished(page) {
  await expect(button(page, "Start this lesson again")).toBeVisible();
  await expectAccessible(page);
  await page.goto("#/learn");
  await page.reload();
  await expect(page.getByRole("img", { name: "Finished" })).toHaveCount(1);
}

test("lesson 1: the legend and the rules", async ({ page }) => {
  await page.goto("#/learn");
  await page.getByRole("link", { name: /The legend/ }).click();
  await expect(page.getByRole("img", { name: /temple/ })).toBeVisible();
  await follow(
    page,
    "Next",
    "Next",
    "AB",
    "!this is B",
    "BC",
    "Next",
    "AB AB",
    "!Disk 2 is larger",
    "AC BC",
    "Next",
  );
  await follow(
    page,
    "Allowed",
    "Allowed",
    "!Look at C",
    "Not allowed",
    "B",
    "!Follow the arrow",
    "C",
    "CB AC",
  );
  await expectFinished(page);
});

test("lesson 2: the bundle moves as one piece", async ({ page }) => {
  await page.emulateMedia(MOVING);
  await page.goto("#/learn?lesson=2");
  await follow(page, "Next", "A", "A");
  await expect(page.locator(".held")).toHaveCount(2);
  await follow(page, "B");
  expect(await drawnPosition(page)).toBe("BBA");
  await follow(
    page,
    "AC BC",
    "Next",
    "B",
    "BA",
    "!Disk 5 needs A",
    "BC",
    "CA",
    "!Now disk 5 moves",
    "BA",
    "CB",
    "!on top of disk 5",
  );
  await follow(page, "CA", "Next", "C", "CA CB AB");
  await expectPosition(page, "BBBBBB");
  await expectFinished(page);
});

test("lesson 3: steps open, roles change, and a reload resumes", async ({ page }) => {
  await page.goto("#/learn?lesson=3");
  await follow(page, "Open step 1", "B", "!B is the goal", "C");
  await expect(page.locator(".role")).toHaveText(["source", "goal", "spare"]);
  await follow(page, "AB", "!Disk 2 needs B", "AC AB CB");
  await page.reload();
  await follow(page, "AC", "Open step 3", "B", "!B is the source", "Show the question again");
  await expect(message(page)).toContainText("Tap the peg that is spare");
  await expect(page.locator(".nested-steps [aria-current]")).not.toContainText(/[ABC]/);
  await follow(page, "A");
  await expect(page.locator(".role")).toHaveText(["spare", "source", "goal"]);
  await follow(page, "BA BC AC");
  const pictures = await page
    .locator(".nested-steps [data-picture]")
    .evaluateAll((all) => all.map((svg) => svg.dataset.picture));
  expect(pictures).toEqual(["BB-", "C--", "-B-", "B--", "--C", "CC-", "A--", "-C-", "C--"]);
  for (const step of await page.locator(".step-card").all()) await expect(step).toBeInViewport({ ratio: 1 });
  await expectFinished(page);
});

test("exploring: any step opens or folds, and the open outline is the real solution", async ({ page }) => {
  await page.goto("#/learn?lesson=explore&disks=4");
  await follow(page, "AB", "AC", "Open step 3", "Open step 3.1", "BC");
  await expectPosition(page, "CBBC");
  await follow(page, "Fold step 3");
  await expectPosition(page, "BBBC");
  await page.goto("#/learn?lesson=explore&disks=8");
  await press(page, "Open all");
  const rows = await page.locator(".outline .words").allTextContents();
  expect(rows.filter((row) => row.includes("Disk")).map((row) => row.replace(/[^ABC]/g, ""))).toEqual(
    realTrace(8).moves,
  );
});

test("lesson 4: each tower becomes a tool that the board plays out", async ({ page }) => {
  await page.goto("#/learn?lesson=4");
  await follow(page, "AB AC BC", "Next", "Move 2", "C", "!Disk 3 needs C");
  await board(page).evaluate((root) => {
    window.seen = [];
    new MutationObserver(() => window.seen.push(root.dataset.position)).observe(root, {
      attributeFilter: ["data-position"],
    });
  });
  await follow(page, "B");
  await expectPosition(page, "BBA");
  expect(await page.evaluate("seen")).toEqual(["CAA", "CBA", "BBA"]);
  await follow(page, "AC", "Move 2", "C", "Next", "Move 2", "!there are 3");
  await follow(page, "Move 3", "C", "BA", "Move 3", "A", "Next");
  await expect(message(page)).toContainText("“Move n”");
  await expectFinished(page);
});

test("lesson 5: the table is filled by predicting, and leads into Watch", async ({ page }) => {
  await page.goto("#/learn?lesson=5");
  await follow(page, "1", "Next", "3", "Next", "6", "!largest disk moves too", "7", "Next", "15", "Next");
  await follow(page, "× 2", "!One is missing", "× 2 + 1", "31", "63");
  await expect(page.getByRole("img", { name: /10/ })).toBeVisible();
  await follow(page, /^Extra/, "n × n", "!gives 9", "2ⁿ − 1");
  await follow(page, "AB", "!3→C, 2→B", "AC", "Next", "AB", "Next", "AC", "Next", "AB");
  await expect(page.locator(".tally tr")).toHaveText(["Disks123456", "Moves137153163", "First toCBCBCB"]);
  await follow(page, "Next", "Next", "100 years", "!31 disks", "Far longer");
  await expect(page.getByRole("link", { name: "Watch 64" })).toHaveAttribute("href", "#/watch?disks=64");
  await expectFinished(page);
});

test("lesson 6: its questions follow a real trace, with other pegs the second time", async ({ page }) => {
  const option = (call) => new RegExp(call.replace(/\W+/g, "\\W+"));
  await page.goto("#/learn?lesson=6");
  for (const pegs of [
    ["A", "B", "C"],
    ["B", "C", "A"],
  ]) {
    await follow(page, "Next", "Next");
    for (const [index, { event, stack }] of realTrace(3, pegs).events.slice(1, -1).entries()) {
      const [from, spare, to] = stack.at(-1).match(/[ABC]/g);
      if (index === 0) await follow(page, from + spare, "!Disk 3 needs");
      if (index === 3) await follow(page, option(stack[0]), "!wait a little longer");
      await follow(page, event === "return" ? option(stack.at(-2)) : from + to);
    }
    await expectPosition(page, pegs[2].repeat(3));
    if (pegs[0] === "A") await press(page, "Start this lesson again");
  }
  await expectFinished(page);
});

test("a lesson that was finished by trying everything gets one star, and no confetti", async ({ page }) => {
  await page.emulateMedia(MOVING);
  await page.goto("#/learn?lesson=3");
  await follow(page, "Open step 1", "A B A B A B C", "AC AB CB AC", "Open step 3", "A BA BC AC");
  await expect(page.locator("[data-stars]")).toHaveAttribute("data-stars", "1");
  await expect(page.locator(".confetti")).toHaveCount(0);
});

test("a lesson is played by keyboard alone, and keeps its place when the language changes", async ({
  page,
}) => {
  await page.goto("#/learn?lesson=2");
  await button(page, "Next").focus();
  for (const key of ["Enter", "a", "a", "b", "1", "3", "b", "c", "Enter"]) await page.keyboard.press(key);
  await press(page, "中文");
  await expect(message(page)).toContainText("这座 5 层的塔要从 B 柱去 A 柱");
});
