import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import {
  button,
  expect,
  expectAccessible,
  expectMoves,
  expectPosition,
  MOVING,
  peg,
  playMoves,
  press,
  test,
} from "./support/app.ts";
import { embed } from "./support/embed.ts";
import { host } from "./support/host.ts";

test.use(MOVING);

async function winAndSeeIt(page) {
  await playMoves(page.locator("hanoi-tower").first(), "AB AC BC");
  await expect(page.getByText("You took 3 moves.")).toBeVisible();
}

test("the plain page plays a game", async ({ page }) => {
  await page.goto(String(pathToFileURL(resolve("examples/plain.html"))));
  await winAndSeeIt(page);
  await expect(button(page, "播放")).toHaveCSS("background-color", "rgb(109, 40, 217)");
});

test("the React and the Vue app each play a game and change the size", async ({ page }, info) => {
  await build({
    root: "examples",
    logLevel: "warn",
    build: { outDir: info.outputPath("site"), emptyOutDir: true },
  });
  const site = await host(info.outputPath("site"));
  try {
    for (const framework of ["react", "vue"]) {
      await page.goto(`${site.url}${framework}/`);
      await winAndSeeIt(page);
      await press(page, "Add a disk");
      await expectPosition(page, "AAA");
    }
  } finally {
    site.close();
  }
});

test("two on a page are independent, take keys only when focused, and fire their events", async ({
  page,
}) => {
  const [one, two] = await embed(page, '<hanoi-tower disks="1"></hanoi-tower><hanoi-tower></hanoi-tower>');
  await page.keyboard.type("12");
  await peg(one, "A").focus();
  await page.keyboard.type("13");
  await expectPosition(one, "C");
  await expectPosition(two, "AAA");
  expect(await page.evaluate("events")).toEqual([
    { type: "hanoi-move", disk: 1, from: "A", to: "C", moves: 1, position: "C" },
    { type: "hanoi-solved", moves: 1, shortest: 1 },
  ]);
  await expectAccessible(page);
});

test("it fits 280 px, and no style leaks in or out", async ({ page }) => {
  const style =
    "<style>html { font-size: 40px; --ink: red } * { color: lime; letter-spacing: 9px } button { border-radius: 0 }</style>";
  const towers = await embed(
    page,
    `${style}<button class="button">mine</button><div style="width: 280px"><hanoi-tower disks="10"></hanoi-tower><hanoi-tower mode="watch" disks="64"></hanoi-tower></div>`,
  );
  for (const tower of towers) {
    expect(await tower.evaluate((element) => element.shadowRoot.lastChild.scrollWidth)).toBe(280);
    for (const [name, value] of Object.entries({
      color: "rgb(43, 38, 34)",
      "letter-spacing": "normal",
      height: "44px",
    })) {
      await expect(button(tower, /Restart|To the start/)).toHaveCSS(name, value);
    }
  }
  await expect(button(page, "mine")).toHaveCSS("min-height", "0px");
});

test("it follows its attributes, explains a bad one in place, and stops when removed", async ({ page }) => {
  await page.clock.install();
  const [tower] = await embed(page, '<hanoi-tower disks="<b>"></hanoi-tower>');
  const set = (name, value) =>
    tower.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  await expect(tower.getByRole("alert")).toContainText("from 1 to 10, not “<b>”");
  await set("disks", "6");
  await playMoves(tower, "AB");
  await set("lang", "zh");
  await expectMoves(tower, 1);
  await set("mode", "dance");
  await expect(tower.getByRole("alert")).toContainText("play、watch");
  await set("mode", "watch");
  await press(tower, "播放");
  await page.clock.runFor(1500);
  const heard = await tower.evaluate((element) => {
    element.remove();
    element.addEventListener("hanoi-move", () => window.events.push("late"));
    return window.events.length;
  });
  await page.clock.runFor(5000);
  expect(heard).toBeGreaterThan(1);
  expect(await page.evaluate("events.length")).toBe(heard);
});

test("it follows the nearest language above it, through a shadow root, and keeps its game", async ({
  page,
}) => {
  const [tower] = await embed(page, "<div></div><hanoi-tower></hanoi-tower>");
  await playMoves(tower, "AB");
  await page.evaluate(`window.inner = document.createElement("p");
    document.querySelector("div").attachShadow({ mode: "open" }).append(inner);
    inner.append(document.querySelector("hanoi-tower"))`);
  for (const [change, said] of [
    ['document.documentElement.lang = "zh-CN"', "1 步"],
    ['document.querySelector("main").lang = "en"', "1 move"],
    ['inner.lang = "zh"', "1 步"],
    ['inner.removeAttribute("lang")', "1 move"],
  ]) {
    await page.evaluate(change);
    await expect(tower.locator(".score b")).toHaveText(said);
  }
});

test("it takes the rules, and starts afresh when they change", async ({ page }) => {
  const [tower] = await embed(page, '<hanoi-tower disks="1" rules="adjacent"></hanoi-tower>');
  await playMoves(tower, "AC");
  await expectPosition(tower, "A");
  await tower.evaluate((element) => element.setAttribute("rules", "four-pegs"));
  await playMoves(tower, "AD");
  expect(await page.evaluate("events.pop()")).toEqual({ type: "hanoi-solved", moves: 1, shortest: 1 });
  await tower.evaluate((element) => element.setAttribute("rules", "linear"));
  await expect(tower).toContainText("classic, adjacent, cyclic, four-pegs");
});

test("its steps open and play, and a folded one moves as a bundle", async ({ page }) => {
  const [tower, later] = await embed(
    page,
    '<hanoi-tower mode="steps"></hanoi-tower><hanoi-tower mode="steps" rules="adjacent" disks="2" step="1"></hanoi-tower>',
  );
  await expect(tower.locator(".wrapper")).toHaveCount(1);
  await press(tower, "Next");
  await expectPosition(tower, "BBA");
  expect(await page.evaluate("events")).toMatchObject([{ moves: 3, position: "BBA" }]);
  await press(tower, "Open step 3", "Next", "Next");
  await expectPosition(tower, "ABC");
  await expect(tower.locator("[aria-current] b")).toHaveText("3.2");
  await press(tower, "Play");
  await expectPosition(tower, "CCC");
  await expectPosition(later, "BA");
  await expect(later.locator(".outline b")).toHaveText(["1", "1.1", "1.2", "2", "3", "4", "5"]);
  await expectAccessible(page);
  await later.evaluate((element) => element.setAttribute("step", "9"));
  await expect(later).toContainText("from 0 to 8");
});

test("autoplay starts in view, and not at all with reduced motion", async ({ page }) => {
  const html =
    '<hanoi-tower mode="watch" disks="2" step="2" autoplay></hanoi-tower><hanoi-tower mode="steps" disks="1" autoplay style="margin-top: 200vh"></hanoi-tower>';
  await page.clock.install();
  const [near, far] = await embed(page, html);
  await expectPosition(near, "CC");
  await page.clock.runFor(3000);
  await expectPosition(far, "A");
  await expect(button(far, "Play")).toBeAttached();
  await far.scrollIntoViewIfNeeded();
  await expectPosition(far, "C");

  await page.emulateMedia({ reducedMotion: "reduce" });
  const [still] = await embed(page, html);
  await expect(still).toBeInViewport();
  await page.clock.runFor(3000);
  await expectPosition(still, "BC");
});

test("in a flex layout, its width does not follow its message", async ({ page }) => {
  const [tower] = await embed(page, '<div style="display: flex"><hanoi-tower disks="1"></hanoi-tower></div>');
  const { width } = await tower.boundingBox();
  await playMoves(tower, "AC");
  await expect(tower).toContainText("Solved");
  expect([width, (await tower.boundingBox()).width]).toEqual([496, 496]);
  await page.setViewportSize({ width: 320, height: 568 });
  expect((await tower.boundingBox()).width).toBe(304);
});
