import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import {
  centre,
  expect,
  expectAccessible,
  expectMoves,
  expectPosition,
  fingers,
  MOVING,
  peg,
  playMoves,
  press,
  test,
  type,
} from "./support/app.ts";
import { afterAll, distancesFrom } from "./support/oracle.ts";

const lanes = (page) => ["Left", "Right"].map((name) => page.getByRole("region", { name }));

test.beforeEach(({ page }) => page.clock.install());

async function startRace(page) {
  await press(page, "Start");
  await expect(page.locator(".countdown")).toBeVisible();
  await page.clock.runFor(3000);
  await expect(page.locator(".playable")).toHaveCount(2);
}

test.describe("on a whiteboard", () => {
  test.use({ viewport: { width: 1920, height: 1080 }, hasTouch: true, ...MOVING });

  test("two children drag and tap at the same moment", async ({ page }) => {
    await page.goto("#/class?disks=2");
    const both = lanes(page);
    await peg(both[0], "A").tap();
    await expect(page.locator(".held")).toHaveCount(0);
    await startRace(page);
    const touch = await fingers(page);
    const each = async (act) => {
      for (const [id, lane] of both.entries()) await act(id, lane);
    };

    await each(async (id, lane) => touch.down(id, await centre(lane.locator('[data-disk="1"]'))));
    await each(async (id, lane) => touch.move(id, await centre(peg(lane, "BC"[id]))));
    await expect(page.locator(".held")).toHaveCount(2);
    await each((id) => touch.up(id));
    for (const pegs of ["AA", "CB"]) {
      await each(async (id, lane) => touch.down(id, await centre(peg(lane, pegs[id]))));
      await each((id) => touch.up(id));
    }
    await expectPosition(both[0], "BC");
    await expectPosition(both[1], "CB");
  });

  test("a finger that slides beside the disks cancels no tap, and zooms nothing", async ({ page }) => {
    await page.goto("#/class?disks=2");
    await startRace(page);
    const touch = await fingers(page);
    const points = await Promise.all(
      lanes(page).map(async (lane) => ({ x: (await centre(peg(lane, "A"))).x, y: 300 })),
    );
    for (const [id, point] of points.entries()) await touch.down(id, point);
    await touch.move(0, { x: points[0].x - 60, y: 340 });
    for (const id of [0, 1]) await touch.up(id);
    await expect(page.locator(".held")).toHaveCount(2);
    expect(await page.evaluate("visualViewport.scale")).toBe(1);
  });

  test("full screen makes the controls larger, and all of them stay in view", async ({ page }) => {
    await page.goto("");
    const hint = page.getByRole("button", { name: "Hint" });
    const before = await hint.boundingBox();
    await press(page, "Full screen");
    await expect.poll(() => page.evaluate("document.fullscreenElement !== null")).toBe(true);
    expect((await hint.boundingBox()).height).toBeGreaterThan(before.height * 1.3);
    await expect(hint).toBeInViewport({ ratio: 1 });
    await press(page, "Leave full screen");
    await expect.poll(async () => (await hint.boundingBox()).height).toBe(before.height);
  });
});

test("a race by two sets of keys is timed, saved, and exported with names as text", async ({ page }) => {
  await page.goto("#/class?disks=2");
  await page.getByLabel("Left: name").fill("=1+1");
  await page.getByLabel("Right: name").fill("<i>小明</i>");
  await startRace(page);
  await page.keyboard.type("ajskasadsd");
  await expectMoves(lanes(page)[1], 1);
  await expect(lanes(page)[0]).toContainText("First!");
  await press(page, "End");
  await expect(lanes(page)[1]).toContainText("Not finished.");
  // The side that did not finish has no time.
  const time = await page.getByRole("timer").textContent();
  await page.reload();
  await expect(page.getByRole("cell", { name: time, exact: true })).toBeVisible();
  await expect(page.locator(".results tbody tr")).toHaveText([
    /^1=1\+12[\d.]+31$/,
    /^1<i>小明<\/i>2not finished10$/,
  ]);
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export CSV")]);
  const csv = readFileSync(await download.path(), "utf8");
  expect(csv).toContain(`,2,${time},3,`);
  expect(csv).toMatch(/^\ufeff"Race",.*\r\n1,"'=1\+1",2,[\d.]+,3,1,\d{4}-\d\d-\d\d,"A","C"\r\n1,"<i>小明/);
  await press(page, "Clear", "Cancel");
  await expect(page.locator(".results tbody tr")).toHaveCount(2);
});

test("a race shows its goal, outlasts Space, and gives each racer a row that names the puzzle", async ({
  page,
}) => {
  const rows = page.locator(".results tbody tr");
  await page.goto("#/class?from=AB&to=CA");
  await expect(page.getByRole("img", { name: "Goal" })).toHaveCount(2);
  await page.getByLabel("Left: name").fill("Mei");
  await startRace(page);
  await page.keyboard.type(" kj");
  await expect(lanes(page)[1]).toContainText("1 illegal");
  await press(page, "End");
  await expect(rows).toHaveText([/^1Mei2 AB→CAnot finished00$/, /^1Right2 AB→CAnot finished01$/]);
  await expect(rows.last()).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Left: name").fill("Bo");
  await expect(lanes(page)[1]).toContainText("0 illegal");

  await startRace(page);
  await page.keyboard.type("ad");
  await page.reload();
  await expect(rows.first()).toHaveText(/^2Bo2 AB→CAnot finished10$/);
});

test("a seed gives the same worksheet again, and the key's answers are those of a search", async ({
  page,
}) => {
  const positions = () =>
    page.locator(".positions [data-picture]").evaluateAll((all) => all.map((svg) => svg.dataset.picture));
  await page.goto("#/class?mode=sheets");
  await expect(page).toHaveURL(/seed=\d+/);
  await page.goto("#/class?mode=sheets&seed=7");
  await expect(page.getByText("Sheet 7, page 1")).toBeVisible();
  const sheet = await positions();
  await expect(page.locator(".positions .gap")).toHaveText(Array(6).fill(""));
  await press(page, "Answer key");
  await page.reload();
  await expect(page.locator(".positions .gap")).toHaveText(
    sheet.map((from) => String(distancesFrom(from).get("C".repeat(from.length)))),
  );
  for (const task of await page.locator("section:has(.hops)").all()) {
    const from = await task.locator("[data-picture]").getAttribute("data-picture");
    const goal = /to ([ABC])/.exec(await task.locator("h4").textContent())[1].repeat(from.length);
    const moves = (await task.locator(".hop").allTextContents())
      .map((hop) => hop.replace(/[^ABC]/g, ""))
      .filter(Boolean);
    expect([afterAll(from, moves), moves.length]).toEqual([goal, distancesFrom(from).get(goal)]);
  }
  await expect(page.locator(".ticket")).toContainText("Why");

  await press(page, "New puzzles");
  await expect(page.getByText("Sheet 7, page 1")).toHaveCount(0);
  await type(page, "Sheet number", "seven");
  await expect(page.getByRole("alert")).toContainText("“seven”");
  await type(page, "Sheet number", "７");
  await expect.poll(positions).toEqual(sheet);
});

test("a worksheet prints on two pages of A4 or Letter, in either language", async ({ page }) => {
  for (const [paper, width] of [
    ["a4", 595],
    ["letter", 612],
  ]) {
    for (const lang of ["en", "zh"]) {
      await page.goto(`#/class?mode=sheets&seed=7&paper=${paper}&lang=${lang}`);
      await expect(page.locator(".paper")).toHaveCount(2);
      const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
      expect([...pdf.matchAll(/MediaBox \[0 0 ([\d.]+)/g)].map((match) => Math.round(match[1]))).toEqual([
        width,
        width,
      ]);
    }
  }
});

test("any puzzle can be arranged, and its QR code, link and snippet all lead to it", async ({ page }) => {
  await page.goto("#/class?mode=puzzle");
  await playMoves(page.getByRole("region", { name: "Start" }), "AC AC");
  await playMoves(page.getByRole("region", { name: "Goal" }), "CA CA");
  await expect(page.getByText("takes 5 moves")).toBeVisible();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  const snippet = await page.getByRole("textbox", { name: "Embed snippet" }).inputValue();

  const pixels = await page.locator(".qr").evaluate((svg) => {
    const context = new OffscreenCanvas(200, 200).getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, 200, 200);
    context.fillStyle = "black";
    context.scale(4, 4);
    context.fill(new Path2D(svg.firstChild.getAttribute("d")));
    return [...context.getImageData(0, 0, 200, 200).data];
  });
  expect(jsQR(Uint8ClampedArray.from(pixels), 200, 200).data).toBe(link);
  await page.goto(link);
  await expectPosition(page, "CCA");
  await page.setContent(snippet);
  await expectPosition(page.locator("hanoi-tower"), "CCA");
});
