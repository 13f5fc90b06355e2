import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Gathers uncaught errors, and requests that leave the app's own server. */
export function faultsIn(context, baseURL) {
  const faults = [];
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    const url = request.url();
    if (/^(https?|wss?):/.test(url) && new URL(url).hostname !== new URL(baseURL).hostname) faults.push(url);
  });
  return faults;
}

/** Every test also fails on such a fault. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults = faultsIn(context, baseURL);
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** For a test that installs or updates the app. Only the long run has it. */
export const LONG = { tag: "@long" };
/** For a test that is in both runs, and goes further in the long one. */
export const FURTHER = { tag: "@further" };
export const isLongRun = () => base.info().project.name === "long";

export const MOVING = { reducedMotion: "no-preference" };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

export const board = (scope) => scope.locator("[data-board]");
export const peg = (scope, letter) => scope.locator(`button[data-peg="${letter}"]`);
export const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
export const message = (scope) => scope.locator(".message p");
export const expectPosition = (scope, position) =>
  expect(board(scope)).toHaveAttribute("data-position", position);
export const expectMoves = (scope, moves) =>
  expect(scope.locator("[data-moves]")).toHaveAttribute("data-moves", String(moves));

export async function press(scope, ...names) {
  for (const name of names) await button(scope, name).click();
}

/** Clicks the pegs of moves such as "AC AB". */
export async function playMoves(scope, moves) {
  for (const letter of String(moves).replace(/[^A-D]/g, "")) await peg(scope, letter).click();
}

export async function type(page, name, text) {
  await page.getByRole("textbox", { name }).fill(text);
  await page.keyboard.press("Enter");
}

export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches, several at once, through the browser's own input pipeline. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const down = new Map();
  const send = (type, touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    down: (id, point) => send("touchStart", [...down.set(id, { id, ...point }).values()]),
    async move(id, { x, y }) {
      const from = down.get(id);
      for (const part of [0.25, 0.5, 0.75, 1]) {
        down.set(id, { id, x: from.x + (x - from.x) * part, y: from.y + (y - from.y) * part });
        await send("touchMove", [...down.values()]);
      }
    },
    async up(id) {
      await send("touchEnd", [down.get(id)]);
      down.delete(id);
    },
    async cancel() {
      await send("touchCancel", []);
      down.clear();
    },
  };
}

/** For each board, its state and the position that its pixels show once motion has ended, or what is wrong with them. */
export function drawnBoards(scope) {
  return board(scope).evaluateAll((roots) => {
    function read(root) {
      for (const animation of root.getAnimations({ subtree: true })) animation.finish();
      const area = root.getBoundingClientRect();
      const disks = [...root.querySelectorAll("[data-disk]")]
        .sort((one, other) => one.dataset.disk - other.dataset.disk)
        .map((disk) => disk.querySelector(".elephant, .body").getBoundingClientRect());
      const count = root.querySelectorAll("[data-peg]").length;
      const columns = disks.map(({ x, width }) => ((x + width / 2 - area.x) / area.width) * count - 0.5);
      if (columns.some((column) => Math.abs(column - Math.round(column)) > 0.02))
        return "a disk is between pegs";
      const pegs = columns.map((column) => "ABCD"[Math.round(column)]);
      const piled = disks.every(
        (disk, index) => disk.y < (disks[pegs.indexOf(pegs[index], index + 1)]?.y ?? Infinity),
      );
      return piled ? pegs.join("") : "a larger disk is on a smaller one";
    }
    return roots.map((root) => ({ position: root.dataset.position, drawn: read(root) }));
  });
}

export const drawnPosition = async (scope) => (await drawnBoards(scope))[0].drawn;

export async function expectAccessible(page) {
  const hasAxe = await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.finish();
    return "axe" in window;
  });
  // By default each check loads axe anew and opens a second page, which takes five times as long as the check.
  const { violations } = await new AxeBuilder({ page, axeSource: hasAxe ? ";" : undefined })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}

export function seeded(seed) {
  let state = seed * 7919;
  return (choices) => {
    state = (state * 48271) % 2147483647;
    return state % choices;
  };
}
