// The drawing on screen and in files. What a turtle does is tested in src/tasks/turtle.test.ts.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { button, centre, expect, expectAccessible, fingers, PHONE, press, test } from "./support/app.ts";
import { expectVerdict, present, run } from "./support/code.ts";
import { layoutFaults } from "./support/layout.ts";

const FREE = "#/code?task=free&mode=javascript";
/** A cross of four arms from the middle of the pane: right, up, left and down. */
const CROSS = `function arms(n) {
  if (n === 0) return;
  turtle.fd(100); turtle.pu(); turtle.bk(100); turtle.pd(); turtle.lt(90);
  arms(n - 1);
}
turtle.width(8);
arms(4);
turtle.write("</text><img src=x>", { font: ["a\\"/><b", 4] });`;

const drawing = (page) => page.locator("[data-drawing]");

async function expectStrokes(page, strokes, bounds) {
  await expect(drawing(page)).toHaveAttribute("data-strokes", String(strokes));
  if (bounds) await expect(drawing(page)).toHaveAttribute("data-bounds", bounds);
}

/** The canvas's pixels halfway along each arm. */
const armsOf = (page) =>
  drawing(page)
    .locator("canvas")
    .evaluate((canvas) => {
      const { width, height } = canvas;
      const reach = Math.min(width, height) / 3;
      return [
        [1, 0],
        [0, -1],
        [-1, 0],
        [0, 1],
      ].map(([x, y]) => [
        ...canvas.getContext("2d").getImageData(width / 2 + x * reach, height / 2 + y * reach, 1, 1).data,
      ]);
    });

const strengths = async (page) =>
  (await armsOf(page)).map(([, , , alpha]) => (alpha > 250 ? "lit" : alpha ? "faded" : "none")).join();

async function saved(page, name, path) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  await download.saveAs(path);
  return readFileSync(path);
}

test("the drawing follows the cursor, and its strokes and calls lead to each other", async ({ page }) => {
  await page.goto(FREE);
  await run(page, CROSS);
  await expectStrokes(page, 4, "-100 -100 100 100");
  expect(await strengths(page)).toBe("lit,lit,lit,lit");

  const { x, y } = await centre(drawing(page));
  await page.mouse.click(x - 70, y + 6);
  await expect(present(page)).toHaveAttribute("aria-label", /^arms\(n=2\)/);
  expect(await strengths(page)).toBe("faded,faded,lit,lit");
  await press(page, /^arms\(n=1\)/);
  expect(await strengths(page)).toBe("faded,faded,faded,lit");
  await press(page, "To the start");
  await expectStrokes(page, 0);
  await press(page, "Next");
  await expectStrokes(page, 1, "0 0 100 0");
  expect(await strengths(page)).toBe("lit,none,none,none");

  await press(page, "To the end", "Colour by depth");
  expect(new Set((await armsOf(page)).map(String)).size).toBe(4);
  await press(page, "Colour by depth");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => (await armsOf(page))[0][0]).toBeGreaterThan(200);
  await expectAccessible(page);
});

test("a long drawing is the same whichever way the cursor comes to a step", async ({ page }) => {
  await page.goto(FREE);
  await run(
    page,
    "function c(n) { if (!n) return turtle.fd(5); turtle.lt(45); c(n - 1); turtle.rt(90); c(n - 1); turtle.lt(45) }\nc(11)",
  );
  await page.getByRole("radio", { name: "By line", disabled: false }).waitFor();
  await expectStrokes(page, 2048);
  const inkAt = async (place) => {
    await page.getByRole("slider").fill(place);
    return drawing(page)
      .locator("canvas")
      .evaluate(
        (canvas) =>
          canvas
            .getContext("2d")
            .getImageData(0, 0, canvas.width, canvas.height)
            .data.filter((part, at) => at % 4 === 3 && part).length,
      );
  };
  const [half, whole, again] = [await inkAt("512"), await inkAt("1023"), await inkAt("512")];
  // The two halves of this curve are mirror images.
  expect([again, Math.round(whole / half)]).toEqual([half, 2]);
});

test("files and a saved page have the drawing, and its text stays text", async ({ page, context }, info) => {
  await page.goto(FREE);
  await run(page, CROSS);
  await press(page, "Save a picture");
  const svg = String(await saved(page, "The drawing: save as SVG", info.outputPath("a.svg")));
  const gif = await saved(page, "Its growth: save as GIF", info.outputPath("a.gif"));
  const png = await saved(page, "The drawing: save as PNG", info.outputPath("a.png"));
  const read = await page.evaluate(
    async ([text, bytes]) => {
      const file = new DOMParser().parseFromString(text, "image/svg+xml");
      const decoder = new ImageDecoder({ data: Uint8Array.from(bytes), type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const lines = file.querySelector("path").getAttribute("d").split("L").length - 1;
      return [lines, file.querySelector("text").textContent, decoder.tracks.selectedTrack.frameCount];
    },
    [svg, [...gif]],
  );
  expect([...read, String(png.subarray(1, 4))]).toEqual([4, "</text><img src=x>", 6, "PNG"]);

  await press(page, "Close");
  await saved(page, "Save as a page", info.outputPath("run.html"));
  const blog = await context.newPage();
  await blog.goto(pathToFileURL(info.outputPath("run.html")).href);
  await expectStrokes(blog, 4, "-100 -100 100 100");
  await press(blog, "arms(n=3)");
  expect(await strengths(blog)).toBe("faded,lit,lit,lit");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a task shows its target and what differs, and an example can be pinched", async ({ page }) => {
    await page.goto("#/code?task=koch&mode=javascript");
    await expect(drawing(page).locator(".ghost")).toBeVisible();
    await run(
      page,
      "function koch(l, d) { if (!d) return turtle.fd(l); for (const t of [60, -120, 60, 0]) { koch(l / 3, d - 1); turtle.rt(t) } }",
    );
    await expectVerdict(page, "failed", "koch(300, 1)");
    for (const part of [".missing", ".extra"]) await expect(drawing(page).locator(part)).toBeInViewport();
    await expectAccessible(page);

    // The shelf keeps the language, and an example runs as it opens.
    await page.getByRole("link", { name: "Examples and tasks" }).click();
    await page.getByRole("link", { name: /^A tree/ }).click();
    await expect(page).toHaveURL(/example=tree&mode=javascript/);
    await expectStrokes(page, 63);
    for (const part of [drawing(page), button(page, "Back")])
      await expect(part).toBeInViewport({ ratio: 0.99 });
    const [touch, { x, y }] = [await fingers(page), await centre(drawing(page))];
    await touch.down(1, { x: x - 20, y });
    await touch.down(2, { x: x + 20, y });
    await touch.move(2, { x: x + 100, y });
    await touch.cancel();
    await expect(button(page, "Zoom out")).toBeEnabled();
    await page.evaluate("scrollTo(0, 0)");
    expect(await layoutFaults(page)).toEqual([]);
  });
});
