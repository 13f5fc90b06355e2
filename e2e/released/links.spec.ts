import LINKS from "../../fixtures/released/links.json" with { type: "json" };
import { board, expect, expectMoves, expectPosition, playMoves, press, test } from "../support/app.ts";
import { expectUnrun, run } from "../support/code.ts";
import { opened } from "./opened.ts";

const main = (page) => page.locator("main");

const SHEETS = {
  "0": "CAB BAB ABB BCBB CBBB CCCA",
  "7": "AAB CBA CBB BCAA BAAA CCCA",
  "1000": "BCB CCA BAA BBBA ACBA BBAB",
  "4264": "CBA CAA BAA CAAB ACBA AABA",
  "9999": "BCB BCA BAA BAAB BCAA ABCB",
  "999999999": "CAA CCA ABB BABA ACCA CCCA",
};

test("Play's and Watch's links, and the page's attributes", async ({ page }) => {
  for (const [address, position, moves] of [
    ["", "AAA", 0],
    ["#/play?disks=10", "A".repeat(10), 0],
    ["#/play?disks=2&from=B&to=a", "BB", 0],
    ["#/play?from=CCAB&to=AACB", "CCAB", 0],
    ["#/play", "CCAB", 0],
    ["#/watch", "AAA", 0],
    ["#/watch?from=CCA&to=AAC&step=5", "AAC", 5],
    [`#/watch?disks=64&step=${2n ** 63n}`, `${"B".repeat(63)}C`, 2n ** 63n],
  ]) {
    await page.goto(address);
    await expectPosition(page, position);
    await expectMoves(page, moves);
    const pegs = board(page).locator("button[data-peg]");
    expect(await pegs.evaluateAll((all) => all.map((peg) => peg.dataset.peg))).toEqual(["A", "B", "C"]);
  }
  await page.goto("#/play?disks=1&to=B");
  await playMoves(page, "AB");
  await page.goto("#/play?disks=1&to=B&view=review");
  await expect(page.getByRole("heading", { name: "Review" })).toBeVisible();
});

test("Learn's links, in either language", async ({ page }) => {
  const titles = [
    ["The legend", "传说"],
    ["The elephant in the fridge", "把大象装进冰箱"],
    ["Open the bundle", "拆开这一捆"],
    ["Build on what you know", "会了就能用"],
    ["Count the moves", "数一数步数"],
    ["Be the computer", "我来当电脑"],
  ];
  for (const [index, [en, zh]] of titles.entries()) {
    for (const [lang, name] of Object.entries({ en, zh })) {
      await page.goto(`#/learn?lesson=${index + 1}&lang=${lang}`);
      await expect(page.getByRole("heading", { name, exact: true })).toBeVisible();
    }
  }
  await page.goto("#/learn?lesson=explore&disks=8");
  await expectPosition(page, "A".repeat(8));
});

test("Code's links and its verdict", async ({ page }) => {
  for (const [mode, disks, sign] of [
    ["blanks", 2, "Base case: when"],
    ["python", 14, "Program"],
    ["javascript", 1, "Program"],
  ]) {
    await page.goto(`#/code?mode=${mode}&disks=${disks}`);
    await expect(main(page).getByLabel(sign, { exact: true })).toBeVisible();
    await expectPosition(page, "A".repeat(disks));
  }
  await page.goto("#/code?mode=output&disks=3");
  await page.getByRole("textbox", { name: "Output" }).fill("A -> B\nA -> C\nB -> C");
  await press(page, "Run");
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "incomplete");
});

test("Class's links", async ({ page }) => {
  for (const [address, ...positions] of [
    ["?mode=race", "AAA", "AAA"],
    ["?disks=1", "A", "A"],
    ["?mode=race&disks=2&from=B", "BB", "BB"],
    ["?mode=puzzle&from=CCA&to=AAC", "CCA", "AAC"],
    ["?mode=puzzle&disks=1", "A", "C"],
  ]) {
    await page.goto(`#/class${address}`);
    await expect
      .poll(() => board(page).evaluateAll((all) => all.map((one) => one.dataset.position)))
      .toEqual(positions);
  }
  await page.goto("#/class?mode=sheets&seed=7&paper=letter&version=key");
  await expect(main(page).getByRole("button", { pressed: true })).toHaveText(["Answer key", "Letter"]);
});

test("a printed worksheet's seed gives the same puzzles", async ({ page }) => {
  for (const [seed, positions] of Object.entries(SHEETS)) {
    await page.goto(`#/class?mode=sheets&seed=${seed}`);
    await expect(page.getByText(`Sheet ${seed}, page 2`)).toBeVisible();
    const pictures = page.locator(".positions [data-picture]");
    expect(await pictures.evaluateAll((all) => all.map((svg) => svg.dataset.picture).join(" "))).toBe(
      positions,
    );
  }
});

test("each kind of link in the docs opens what it did in the release", async ({ page }) => {
  for (const [address, facts] of Object.entries(LINKS)) {
    await page.goto(address);
    await expect.poll(() => opened(page), { message: address }).toMatchObject(facts);
  }
});

test("a program link that the release wrote runs only on Run, with its input", async ({ page }) => {
  await page.goto(Object.keys(LINKS).find((address) => address.includes("program=")));
  await expect(page.getByRole("textbox", { name: "Input" })).toHaveValue("3");
  await expectUnrun(page);
  await run(page);
  await expect(page.getByRole("region", { name: "Printed" })).toContainText(/3\s+2\s+1/);
});
