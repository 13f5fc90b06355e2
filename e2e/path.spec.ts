import { STOPS } from "../src/path/trail.ts";
import {
  board,
  button,
  centre,
  expect,
  expectAccessible,
  expectPosition,
  FURTHER,
  fingers,
  isLongRun,
  message,
  PHONE,
  peg,
  playMoves,
  press,
  test,
} from "./support/app.ts";
import { layoutFaults } from "./support/layout.ts";
import { textbook } from "./support/oracle.ts";
import {
  addTiles,
  answerAll,
  answers,
  clearTiles,
  followHand,
  runTiles,
  stars,
  winBoard,
} from "./support/path.ts";

test.use(PHONE);

const open = (page, id, lang = "en") => page.goto(`#/learn?lang=${lang}&level=${id}`);
const expectStars = (page, earned) => expect(stars(page)).toHaveAttribute("data-stars", String(earned));
const onward = (page) => page.locator("a.primary.answer").click();

/** What sets a stop's screens apart from those of others. */
const kindsOf = ({ kind, beats }) =>
  beats.map((beat) =>
    String([
      kind === "test" || beat.topic || beat.kind,
      beat.elephant,
      "known" in beat,
      beat.rules?.id,
      beat.asks,
      "target" in beat && !beat.target,
    ]),
  );
const firstOfEachKind = (levels) =>
  levels.filter((level, index) =>
    kindsOf(level).some((kind) => !levels.slice(0, index).some((other) => kindsOf(other).includes(kind))),
  );

test(
  "every stop opens on the smallest phone, and one of each kind is won there",
  FURTHER,
  async ({ page }) => {
    test.slow();
    // src/path/go.test.ts wins every stop, and the tiles have a test of their own below.
    const untiled = STOPS.filter(({ kind, id }) => kind !== "tiles" && id !== "three-steps");
    const played = firstOfEachKind(untiled).filter(({ isOptional }) => isLongRun() || !isOptional);
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto("#/learn?lang=zh");
    await expect(page.locator("a[data-level]")).toHaveCount(STOPS.length);
    await press(page, "拼音");
    await page.getByRole("link", { name: /继.*续/ }).click();
    await expect(page).toHaveURL(/level=one-disk\b/);
    for (const stop of STOPS) {
      await open(page, stop.id, "zh");
      const look = async () => expect.soft(await layoutFaults(page), stop.id).toEqual([]);
      await look();
      if (!played.includes(stop)) continue;
      const [{ kind, known, rules }] = stop.beats;
      if (kind === "board") await winBoard(page, known !== undefined, look, rules?.id);
      else await (kind === "question" ? answerAll : followHand)(page, look);
      if (kind === "board" || kind === "question") await expectStars(page, 3);
      if (stop.id === "legend") {
        // Only a long number reaches as far as the map's button.
        await expect(page.locator(".years")).toContainText(/\d\d(,\d{3}){3}/);
        await look();
      }
      const unread = await message(page).evaluate((sentence) =>
        [...sentence.querySelector(".pinyin").childNodes].filter((node) =>
          node.data?.match(/[\u4e00-\u9fff]/),
        ),
      );
      expect(unread).toEqual([]);
    }
    await page.goto("about:blank");
    await page.goto("#/learn?lang=en");
    for (const { id } of played)
      await expect(page.locator(`a[data-level=${id}]`)).toHaveAttribute("data-stars", /[123]/);
    await expect(page.locator("[data-planted]")).toHaveCount(1);
    await expectAccessible(page);
  },
);

test("the tiles grow from one move to a block that uses itself, whose Python passes in Code", async ({
  page,
}) => {
  test.setTimeout(180_000);
  const single = (pairs) => pairs.map(([from, to]) => `One disk: ${from} to ${to}`);
  async function win(...names) {
    await addTiles(page, ...names);
    await runTiles(page);
    await expectStars(page, 3);
    expect(await layoutFaults(page)).toEqual([]);
  }
  await open(page, "one-tile");
  await win(...single(["AB"]));
  await onward(page);
  await win(...single(["AC", "BC"]));
  await open(page, "seven-tiles");
  await win(...single(textbook(3, "A", "C", "B").slice(3)));
  await onward(page);
  await press(page, "Run");
  await expect(message(page)).toContainText("Too many tiles");
  await clearTiles(page);
  await win("Move 2: A to C", "One disk: A to B", "Move 2: C to B");
  await onward(page);
  await clearTiles(page);
  await win("Move 3: A to B", "One disk: A to C", "Move 3: B to C");
  await open(page, "itself");
  await clearTiles(page);
  await win("Myself, one less: A to B", "One disk: A to C", "Myself, one less: B to C");
  await press(page, "To the start", "Next", "Next");
  await expect(page.locator(".open-card .open-card .open-card")).toBeVisible();
  await open(page, "stop");
  await runTiles(page);
  await expect(message(page)).toContainText("never stops");
  await press(page, "Change the tiles");
  await press(page, "No disk left: just stop");
  await win();
  await press(page, /Python/);
  await expect(page.locator("pre")).toContainText("if n == 0:");
  await page.getByRole("link", { name: "Run it in Code" }).click();
  await page.locator(".run-bar .primary").click();
  await expect(page.locator("[data-verdict]")).toHaveAttribute("data-verdict", "optimal", {
    timeout: 60_000,
  });
});

test("a wrong program runs until its fault, and is kept for the next visit", async ({ page }) => {
  await open(page, "three-tiles");
  await addTiles(page, "One disk: A to B");
  await page.reload();
  await runTiles(page);
  await expectPosition(page, "BA");
  await expect(page.locator(".message.bad")).toContainText("The red tile goes to the wrong peg");
  await expect(page.locator(".block li").nth(1)).toHaveClass("blamed");
  await expect(stars(page)).toHaveCount(0);
});

test("a kept program remembers its help, until the stop is started again", async ({ page }) => {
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

test("a miss in a test earns nothing, leads to its practice, and reaches the parent's page", async ({
  page,
}) => {
  await open(page, "elephant-check");
  await expect(page.getByRole("heading", { name: "Star test" })).toBeVisible();
  await expect(button(page, "Help me")).toHaveCount(0);
  await (await answers(page)).right.click();
  await press(page, "Next");
  const asked = await board(page).getAttribute("data-position");
  await page.reload();
  await expectPosition(page, asked);
  for (const other of (await answers(page)).others) await other.click();
  await expect(stars(page)).toHaveCount(0);
  await onward(page);
  await expect(message(page)).toHaveText("Where can the small ones wait?");
  await page.goto("#/learn?view=parents");
  await expect(page.locator("main")).toContainText("No star test has been passed yet");
  await expect(page.getByRole("link", { name: /Level 16/ })).toBeVisible();

  await open(page, "elephant-check");
  await answerAll(page);
  await page.goto("#/learn?view=parents");
  await expect(page.locator(".skill")).toHaveText([/Sees what is in the largest disk's way/]);
  await expect(page.getByRole("link", { name: /Level 16/ })).toHaveCount(0);
});

test("a bundle opens while its larger goals wait in view, and Undo comes back out", async ({ page }) => {
  await open(page, "zoom-twice");
  for (const peg of "BA") {
    await press(page, "Wrap");
    await playMoves(page, peg);
  }
  await page.reload();
  await expectPosition(page, "CCC");
  await expect(board(page)).toHaveAttribute("data-goal", "AAA");
  const waiting = page.getByRole("list", { name: "Goals that wait" }).getByRole("img");
  await expect(waiting.first()).toHaveAccessibleName("5 disks on A");
  await expect(waiting.last()).toHaveAccessibleName("4 disks on B");
  await press(page, "Help me");
  expect(await page.evaluate(() => document.getAnimations().length), "with reduced motion").toBe(0);
  await press(page, "Undo", "Undo");
  await expectPosition(page, "CCCCC");
});

test("a drag answers a question, lays a tile and carries a bundle, and a bundle sent astray is not praised", async ({
  page,
}) => {
  const touch = await fingers(page);
  async function drag(from, to) {
    await touch.down(1, await centre(from));
    await touch.move(1, await centre(to));
    await touch.up(1);
  }
  await open(page, "wait");
  await drag(
    peg(page, (await board(page).getAttribute("data-position"))[0]).locator(".grip"),
    (await answers(page)).right,
  );
  await expect(message(page)).toContainText("Yes!");
  await open(page, "three-tiles");
  const tile = button(page, "One disk: A to C");
  await drag(tile, page.locator(".block"));
  await expect(button(page, /^Take out/)).toHaveCount(2);
  await press(page, "Take out: One disk: A to C");
  await tile.dragTo(page.locator(".block"));
  await expect(button(page, /^Take out/)).toHaveCount(2);
  await open(page, "three-steps");
  await press(page, "Next");
  await drag(peg(page, "A").locator(".grip"), peg(page, "B"));
  await expectPosition(page, "BBA");
  await open(page, "four-alone");
  await press(page, "Wrap");
  await drag(peg(page, "B").locator(".grip"), peg(page, "A"));
  await expect(page.locator(".message.bad")).toContainText("long way round");
  await press(page, "Undo");
  await expect(button(page, "Wrap")).toHaveAttribute("aria-pressed", "false");
  await open(page, "missing-tile");
  await drag((await answers(page)).right, page.locator(".bubble"));
  await expect(message(page)).toContainText("Yes!");
});

test("help and extra moves each cost a star, and a tower on another peg wins nothing", async ({ page }) => {
  await open(page, "make-room");
  await press(page, "Help me");
  await expect(page.locator("[data-hand]")).toHaveAttribute("data-hand", "AB");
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

test("stops are played by keyboard alone", async ({ page }) => {
  await page.goto("#/learn");
  await page.getByRole("link", { name: "Continue" }).press("Enter");
  for (const [index, keys] of ["ac", "13"].entries()) {
    await expect(page.getByRole("heading", { name: `Level ${index + 1}` })).toBeVisible();
    await page.keyboard.type(keys);
    await expect(page.getByRole("link", { name: "Next level" })).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("heading", { name: "Level 3" })).toBeVisible();
  await page.goto("#/learn");
  await page.reload();
  await expect(page.getByRole("link", { name: "Continue" })).toHaveAttribute("href", /level=large-first\b/);
});

test("a link to a level that is not there says what a link should hold", async ({ page }) => {
  await page.goto("#/learn?level=0");
  await expect(page.locator("main")).toContainText("by its id");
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
  await open(page, "count");
  await press(page, "Read aloud");
  expect(await page.evaluate("said")).toEqual([
    ["Put the elephant in the fridge.", "en-GB"],
    [expect.stringMatching(/^How many moves.*(\d+\D+){3}\d/), "en-GB"],
  ]);
  expect(await layoutFaults(page)).toEqual([]);
  await open(page, "fridge", "zh");
  await expect(message(page)).toHaveText("把大象送进冰箱。");
  await expect(page.locator(".speaker")).toHaveCount(0);
});
