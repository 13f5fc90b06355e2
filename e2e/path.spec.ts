import { LEVELS } from "../src/path/levels.ts";
import {
  board,
  button,
  expect,
  expectAccessible,
  expectPosition,
  FURTHER,
  isLongRun,
  message,
  PHONE,
  playMoves,
  press,
  test,
} from "./support/app.ts";
import { layoutFaults } from "./support/layout.ts";
import { textbook } from "./support/oracle.ts";
import { addTiles, answerAll, answers, clearTiles, runTiles, stars, winBoard } from "./support/path.ts";

test.use(PHONE);

const open = (page, id, lang = "en") =>
  page.goto(`#/learn?lang=${lang}&level=${LEVELS.find((level) => level.id === id).number}`);
const expectStars = (page, earned) => expect(stars(page)).toHaveAttribute("data-stars", String(earned));
const onward = (page) => page.locator("a.primary.answer").click();

const UNTILED = LEVELS.filter(({ chapter }) => chapter !== "tiles");
/** What sets a level's screens apart from those of others. */
const kindsOf = ({ kind, plan, elephant, known, rules }) =>
  plan ? [kind, ...plan.map(([topic]) => topic)] : [`${elephant} ${known !== undefined} ${rules?.id}`];
const firstOfEachKind = (levels) =>
  levels.filter((level, index) =>
    kindsOf(level).some((kind) => !levels.slice(0, index).some((other) => kindsOf(other).includes(kind))),
  );

test(
  "every level but the tiles opens on the smallest phone, and one of each kind is won there",
  FURTHER,
  async ({ page }) => {
    test.slow();
    // The last of each kind has the most disks. src/path/walk.test.ts wins every level.
    const played = firstOfEachKind(isLongRun() ? [...UNTILED].reverse() : UNTILED);
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto("#/learn?lang=zh");
    await expect(page.locator("a[data-level]")).toHaveCount(LEVELS.length);
    await press(page, "拼音");
    await page.getByRole("link", { name: /继.*续/ }).click();
    await expect(page).toHaveURL(/level=1\b/);
    for (const level of UNTILED) {
      await open(page, level.id, "zh");
      await expect(page.locator("main h2")).toHaveText(
        level.kind === "check" ? /小.*挑.*战/ : new RegExp(` ${level.number} `),
      );
      const look = async () => expect(await layoutFaults(page), level.id).toEqual([]);
      await look();
      if (!played.includes(level)) continue;
      await (level.kind === "board"
        ? winBoard(page, level.known !== undefined, look, level.rules?.id)
        : answerAll(page, look));
      await expectStars(page, 3);
      const unread = await message(page).evaluate((sentence) =>
        [...sentence.querySelector(".pinyin").childNodes].filter((node) =>
          node.data?.match(/[\u4e00-\u9fff]/),
        ),
      );
      expect(unread).toEqual([]);
      await onward(page);
      await expect(page).toHaveURL(
        level === LEVELS.at(-1) ? /code/ : new RegExp(`level=${level.number + 1}\\b`),
      );
    }
    await page.goto("about:blank");
    await page.goto("#/learn?lang=en");
    await expect(page.locator('a[data-level][data-stars="3"]')).toHaveCount(played.length);
    await expectAccessible(page);
  },
);

test("the tiles grow from one move to a block that uses itself, whose Python passes in Code", async ({
  page,
}) => {
  test.setTimeout(180_000);
  const single = (pairs) => pairs.map(([from, to]) => `One disk: ${from} to ${to}`);
  await page.clock.install();
  async function runQuickly() {
    await press(page, "Run");
    while (await button(page, "Skip").isVisible()) await page.clock.fastForward(1000);
  }
  async function win(...names) {
    await addTiles(page, ...names);
    await runQuickly();
    await expectStars(page, 3);
    expect(await layoutFaults(page)).toEqual([]);
  }
  await open(page, "one-tile");
  await win(...single(["AB"]));
  await onward(page);
  await win(...single(["AC", "BC"]));
  await onward(page);
  await win(...single(textbook(3, "A", "C", "B").slice(3)));
  await onward(page);
  await press(page, "Run");
  await expect(message(page)).toContainText("Too many tiles");
  await clearTiles(page);
  await win("Move 2: A to C", "One disk: A to B", "Move 2: C to B");
  await onward(page);
  await clearTiles(page);
  await win("Move 3: A to B", "One disk: A to C", "Move 3: B to C");
  await onward(page);
  await clearTiles(page);
  await win("Myself, one less: A to B", "One disk: A to C", "Myself, one less: B to C");
  await onward(page);
  await runQuickly();
  await expect(message(page)).toContainText("never stops");
  await press(page, "No disk left: just stop");
  await win();
  await expect(page.locator("pre")).toContainText("if n == 0:");
  await page.getByRole("link", { name: "Run it in Code" }).click();
  await page.locator(".run-bar .primary").click();
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "optimal", {
    timeout: 60_000,
  });
  await open(page, "tiles-check");
  await answerAll(page);
  await expectStars(page, 3);
});

test("a wrong program runs until its fault, and is kept for the next visit", async ({ page }) => {
  await open(page, "three-tiles");
  await addTiles(page, "One disk: A to B");
  await page.reload();
  await runTiles(page);
  await expectPosition(page, "BA");
  await expect(page.locator(".message.bad")).toContainText("Disk 2 is larger");
  await expect(page.locator(".block li").nth(1)).toHaveAttribute("aria-current", "step");
  await expect(stars(page)).toHaveCount(0);
});

test("a kept program remembers its help, until the level is started again", async ({ page }) => {
  await open(page, "three-tiles");
  await press(page, "Help me");
  for (const earned of [2, 3]) {
    await addTiles(page, "One disk: A to C", "One disk: B to C");
    await page.reload();
    await runTiles(page);
    await expectStars(page, earned);
    await press(page, "Try again");
  }
});

test("a miss in a check earns nothing, leads to its level, and reaches the parent's page", async ({
  page,
}) => {
  await open(page, "elephant-check");
  await expect(page.getByRole("heading", { name: "Star test" })).toBeVisible();
  await expect(button(page, "Help me")).toHaveCount(0);
  await (await answers(page)).right.click();
  await press(page, "Next");
  for (const other of (await answers(page)).others) await other.click();
  await expect(stars(page)).toHaveCount(0);
  await onward(page);
  await expect(message(page)).toHaveText("Where can the small ones wait?");
  await page.goto("#/learn?view=parents");
  await expect(page.locator("main")).toContainText("No star test has been passed yet");
  await expect(page.getByRole("link", { name: /Level 15/ })).toBeVisible();

  await open(page, "elephant-check");
  await answerAll(page);
  await page.goto("#/learn?view=parents");
  await expect(page.locator(".skill")).toHaveText([/Sees what is in the largest disk's way/]);
  await expect(page.getByRole("link", { name: /Level 15/ })).toHaveCount(0);
});

test("a bundle opens while its larger goals wait in view, and Undo comes back out", async ({ page }) => {
  await open(page, "seven");
  for (const peg of "AC") {
    await press(page, "Wrap");
    await playMoves(page, peg);
  }
  await expectPosition(page, "BBBBB");
  await expect(board(page)).toHaveAttribute("data-goal", "CCCCC");
  const waiting = page.getByRole("list", { name: "Goals that wait" }).getByRole("img");
  await expect(waiting.first()).toHaveAccessibleName("7 disks on C");
  await expect(waiting.last()).toHaveAccessibleName("6 disks on A");
  await press(page, "Help me");
  expect(await page.evaluate(() => document.getAnimations().length), "with reduced motion").toBe(0);
  await press(page, "Undo", "Undo");
  await expectPosition(page, "BBBBBBB");
});

test("help and extra moves each cost a star, and a tower on another peg wins nothing", async ({ page }) => {
  await open(page, "room-again");
  await press(page, "Help me");
  await expect(page.locator("[data-hand]")).toHaveAttribute("data-hand", "CA");
  await winBoard(page);
  await expectStars(page, 2);
  await open(page, "small-on-large");
  await playMoves(page, "AB BA AC");
  await expectStars(page, 1);
  await open(page, "make-room");
  await playMoves(page, "AC AB CB");
  await expect(message(page)).toContainText("Its home is elsewhere");
  await expect(stars(page)).toHaveCount(0);
});

test("levels are played by keyboard alone", async ({ page }) => {
  await page.goto("#/learn");
  await page.getByRole("link", { name: "Continue" }).press("Enter");
  for (const [index, keys] of ["ac", "32"].entries()) {
    await expect(page.getByRole("heading", { name: `Level ${index + 1}` })).toBeVisible();
    await page.keyboard.type(keys);
    await expect(page.getByRole("link", { name: "Next level" })).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("heading", { name: "Level 3" })).toBeVisible();
  await page.goto("#/learn");
  await page.reload();
  await expect(page.getByRole("link", { name: "Continue" })).toHaveAttribute("href", /level=3\b/);
});

test("a link to a level that is not there names the range", async ({ page }) => {
  await page.goto("#/learn?level=0");
  await expect(page.locator("main")).toContainText(`from 1 to ${LEVELS.length}`);
});

test("only a voice on the device reads aloud, and without one there is no button", async ({ page }) => {
  await page.addInitScript(() => {
    const voices = [
      { lang: "zh-CN", localService: false },
      { lang: "en-US", localService: false, default: true },
      { lang: "en-GB", localService: true },
    ];
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => window.said.push([text, voice.lang]);
  });
  await open(page, "fridge");
  await press(page, "Read aloud");
  await page.goto("#/learn?lesson=1&lang=en");
  await press(page, "Read aloud");
  expect(await page.evaluate("said")).toEqual([
    ["Put the elephant in the fridge.", "en-GB"],
    [await message(page).textContent(), "en-GB"],
  ]);
  expect(await layoutFaults(page)).toEqual([]);
  await open(page, "fridge", "zh");
  await expect(message(page)).toHaveText("把大象送进冰箱。");
  await expect(page.locator(".speaker")).toHaveCount(0);
});
