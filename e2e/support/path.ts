import { questionText } from "../../src/app/stops/questions/text.ts";
import { questionOf } from "../../src/path/go.ts";
import { stopNamed } from "../../src/path/trail.ts";
import { answerTo } from "./answers.ts";
import { board, button, expect, peg, playMoves, press } from "./app.ts";
import { afterAll, shortestWay } from "./oracle.ts";

export const stars = (page) => page.locator("main [data-stars]");
const position = (page) => board(page).getAttribute("data-position");
const nothing = async () => {};

/** Wins a stop on the board in the fewest moves. With `wrap`, every small tower goes as a bundle. */
export async function winBoard(page, wrap = false, look = nothing, rules = "classic") {
  const wrapper = page.locator(".stop-controls [aria-pressed]");
  const out = page.locator(".stop-controls button.answer");
  while ((await stars(page).count()) === 0) {
    const [now, aim] = [await position(page), await board(page).getAttribute("data-goal")];
    const way = shortestWay(now, aim, rules);
    const size = now.slice(0, -1).match(/^(.)\1*|/)[0].length;
    if (way.length === 0 || (await out.count()) > 0) await out.click();
    else if (wrap && size > 1 && way[0][0] === now[0]) {
      const passed = way.map((_, index) => afterAll(now, way.slice(0, index + 1), rules));
      const larger = passed.findIndex((one) => one.slice(size) !== now.slice(size));
      const rest = passed.at(larger < 0 ? -1 : larger - 1);
      await wrapper.click();
      await look("wrapped");
      await peg(page, rest[0]).click();
      await expect(board(page)).toHaveAttribute(
        "data-position",
        new RegExp(`^(${rest}|${now.slice(0, size)})$`),
        { timeout: 20_000 },
      );
    } else await playMoves(page, way[0]);
    await look("moved");
  }
}

/** The question on the screen, as a child sees it. */
async function question(page) {
  const seen = await page.locator(".message p").evaluate((sentence) => {
    const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    const bare = sentence.cloneNode(true);
    for (const reading of bare.querySelectorAll("rt")) reading.remove();
    return {
      said: bare.textContent,
      goal: all(".peg.goal", (one) => one.dataset.peg)[0],
      lit: all(".spotlight", (one) => Number(one.dataset.disk))[0],
      tiles: all(".bubble .tile", (one) => one.ariaLabel),
      options: all(
        ".options button",
        (one) =>
          one.querySelector("[data-picture]")?.dataset.picture ?? one.ariaLabel ?? one.lastChild.textContent,
      ),
    };
  });
  const topic = Object.keys(questionText.en).find((one) =>
    [questionText.en, questionText.zh].some((text) => text[one].ask === seen.said),
  );
  return { ...seen, topic, position: (await board(page).count()) > 0 && (await position(page)) };
}

/** For a question whose picture holds no tower to search. questions.test.ts holds these answers to real runs. */
async function savedAnswer(page) {
  const id = page.url().match(/level=([\w-]+)/)[1];
  const { data } = JSON.parse(await page.evaluate((key) => localStorage.getItem(key), `hanoi-lab:go:${id}`));
  const { options, right } = questionOf(stopNamed(id), data);
  return options.indexOf(right);
}

/** The right answer, and a wrong one, as things to tap. */
export async function answers(page) {
  const seen = await question(page);
  const at = (index) => page.locator(".options button").nth(index);
  const around = (place) => ({ right: at(place), others: [1, 2, 3].map((by) => at((place + by) % 4)) });
  if (!seen.position || seen.topic === "goes-on") return around(await savedAnswer(page));
  const tile = (label) => {
    const [from, to] = label.match(/[ABC]/g) ?? [];
    const disks = /less|少/.test(label) ? seen.position.length - 1 : Number(label.match(/\d/) ?? 1);
    return from && [disks, from, to];
  };
  const options = seen.tiles.length > 0 ? seen.options.map(tile) : seen.options;
  const right = answerTo({ ...seen, tiles: seen.tiles.map(tile), options });
  if (options.length === 0)
    return {
      right: peg(page, right),
      others: [..."ABC"].filter((one) => one !== right).map((one) => peg(page, one)),
    };
  return around(options.findIndex((one) => String(one) === String(right)));
}

export async function answerAll(page, look = nothing) {
  for (;;) {
    await look("asked");
    await (await answers(page)).right.click();
    await expect(page.locator(".stop-controls .answer.primary")).toBeVisible();
    await look("answered");
    if ((await stars(page).count()) > 0) return;
    await page.locator(".stop-controls .answer.primary").click();
  }
}

export async function clearTiles(page) {
  const tiles = page.locator(".block .pointed button:not([aria-disabled])");
  while ((await tiles.count()) > 0) await tiles.first().click();
}

/** Adds tiles such as "Move 2: A to C". */
export async function addTiles(page, ...names) {
  for (const name of names) {
    const kind = button(page, name.split(":")[0]);
    if (await kind.isVisible()) await kind.click();
    await press(page, name);
  }
}

export async function runTiles(page) {
  await press(page, "Run");
  await finishRun(page);
}

/** Jumps to the end of whatever is being shown. */
export async function finishRun(page) {
  const skip = page.getByRole("button", { name: /^(Skip|To the end)$/, disabled: false });
  await skip.evaluateAll((all) => all[0]?.click());
  await expect(skip).toHaveCount(0);
}

/** Taps whatever the hand points at, and asks for help where there is no hand. It needs no word of the screen. */
export async function followHand(page, look = nothing) {
  while ((await stars(page).count()) === 0) {
    await page.evaluate(() => {
      const live = (selector) => document.querySelector(`main ${selector}:not([aria-disabled])`);
      const isPlaying = /暂停|Pause/.test(document.querySelector(".step-controls")?.textContent);
      (
        (isPlaying && live(".step-controls > button:last-child")) ||
        live(".pointed[data-hand] > button") ||
        live(".stop-controls .answer.primary") ||
        live(".help")
      )?.click();
    });
    await look();
  }
}
