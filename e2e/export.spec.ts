import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { button, expect, expectAccessible, expectPosition, press, test } from "./support/app.ts";
import { embed } from "./support/embed.ts";

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path());
}

const DISKS = [
  [246, 193, 73],
  [245, 143, 120],
  [116, 203, 168],
];

/** Opens an image, and reads each frame's position off its pixels: the third of the width that has a disk's colour. */
function opened(page, bytes, type) {
  return page.evaluate(
    async ([data, type, disks]) => {
      const blob = new Blob([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))], { type });
      const frames = [];
      let loops = false;
      if (type === "image/gif") {
        const decoder = new ImageDecoder({ data: await blob.arrayBuffer(), type });
        await Promise.all([decoder.tracks.ready, decoder.completed]);
        const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
        loops = repetitionCount === Infinity;
        while (frames.length < frameCount)
          frames.push((await decoder.decode({ frameIndex: frames.length })).image);
      } else {
        frames.push(Object.assign(new Image(), { src: URL.createObjectURL(blob) }));
        await frames[0].decode();
      }
      const context = new OffscreenCanvas(300, 200).getContext("2d");
      const read = frames.map((frame) => {
        context.drawImage(frame, 0, 0, 300, 200);
        const pixels = context.getImageData(0, 0, 300, 200).data;
        const pegs = disks.map((colour) => {
          const counts = [0, 0, 0];
          for (let at = 0; at < pixels.length; at += 4)
            if (colour.every((part, index) => Math.abs(pixels[at + index] - part) < 9))
              counts[Math.floor(((at / 4) % 300) / 100)]++;
          return "ABC"[counts.indexOf(Math.max(...counts))];
        });
        return { position: pegs.join(""), corner: String(pixels.slice(0, 4)) };
      });
      return {
        positions: read.map(({ position }) => position),
        corners: [...new Set(read.map(({ corner }) => corner))],
        loops,
      };
    },
    [Buffer.from(bytes).toString("base64"), type, DISKS],
  );
}

const WHITE = ["255,255,255,255"];

test.describe("from the dark theme", () => {
  test.use({ colorScheme: "dark" });

  test("Watch's pictures show the board on white, and stand alone with their Chinese", async ({ page }) => {
    await page.goto("#/watch?disks=3&step=3&lang=zh");
    await press(page, "分享");
    const svg = await saved(page, "局面：存为 SVG");
    expect(String(svg)).toMatch(/第 3 步.*起点/);
    expect(String(svg)).not.toMatch(/var\(|class=|rgba|<style|foreignObject/);
    expect(await opened(page, svg, "image/svg+xml")).toMatchObject({ positions: ["BBA"], corners: WHITE });
    expect(await opened(page, await saved(page, "局面：存为 PNG"), "image/png")).toMatchObject({
      positions: ["BBA"],
      corners: WHITE,
    });
    expect(String(await saved(page, "调用树：存为 SVG")).match(/\d [ABC]→[ABC]/g)).toHaveLength(7);
    await expectAccessible(page);

    const { positions, ...gif } = await opened(page, await saved(page, "动画：存为 GIF"), "image/gif");
    expect(gif).toEqual({ corners: WHITE, loops: true });
    expect(positions.filter((_, index) => index % 10 === 0).join(" ")).toBe(
      "AAA CAA CBA BBA BBC ABC ACC CCC",
    );
  });
});

test("the outline comes as Markdown with each step's picture", async ({ page }) => {
  await page.goto("#/watch?disks=3&by=bundle");
  await press(page, "Share");
  const { "outline.md": outline, ...images } = unzipSync(await saved(page, /Markdown/));
  expect([...strFromU8(outline).matchAll(/\]\((.*)\)/g)].map((match) => match[1])).toEqual(
    Object.keys(images),
  );
  const shown = [];
  for (const image of Object.values(images))
    shown.push(...(await opened(page, image, "image/png")).positions);
  // A step's own disks are tinted by their wrapper, so the largest disk and the start tell the pictures apart.
  expect([shown[0], shown.map((position) => position[2]).join("")]).toEqual(["AAA", "AAAAACCCCC"]);
});

test("Code saves any program's tree, with its text as text", async ({ page }) => {
  await page.goto("#/code?task=free&mode=javascript");
  await page
    .locator(".cm-content")
    .fill('function 数(s) { return s ? 数(s.slice(2)) + 1 : 0; }\n数("<a&\\x01");');
  await press(page, "Run", "Save a picture");
  await expect(button(page, /The board/)).toHaveCount(0);
  const svg = await saved(page, "The call tree: save as SVG");
  expect(String(svg)).toMatch(/数.*&lt;a&amp;/);
  expect((await opened(page, svg, "image/svg+xml")).corners).toEqual(WHITE);
  expect((await opened(page, await saved(page, /GIF/), "image/gif")).positions.length).toBeGreaterThan(4);
});

test("a wrong program's pictures end on its illegal move, also where that is its first", async ({ page }) => {
  await page.goto("#/code?mode=javascript&rules=adjacent");
  await page
    .locator(".cm-content")
    .fill(
      'function f(n, a, b, c) { if (n) { f(n - 1, a, c, b); move(a, c); f(n - 1, b, a, c); } }\nf(3, "A", "B", "C");',
    );
  await press(page, "Run", "Save a picture");
  expect(String(await saved(page, "The board: save as SVG"))).toMatch(
    /Move 1 .* breaks the rules.*rgb\(179, 38, 30\)/,
  );
  expect((await opened(page, await saved(page, /GIF/), "image/gif")).positions).toEqual(["AAA", "AAA"]);
  expect(strFromU8(unzipSync(await saved(page, /Markdown/))["outline.md"])).toContain(
    "a disk can go only to B",
  );
});

test("a long playback states its limit, and can be stopped", async ({ page }) => {
  await page.goto("#/watch?disks=64&step=1000");
  await press(page, "Share");
  await expect(page.getByRole("dialog")).toContainText("Moves 1,001 to 1,127, in a loop. At most 127 moves.");
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await press(page, /GIF/, "Stop");
  await expect(button(page, /GIF/)).toBeEnabled();
  // A GIF that had been finished would arrive before this picture.
  await saved(page, "The board: save as SVG");
  expect(downloads).toEqual([expect.stringMatching(/\.svg$/)]);
});

test("in the one file too, Share gives this move's link, its snippet and the element's script", async ({
  page,
}) => {
  await page.goto(`${pathToFileURL(resolve("dist/app/hanoi.html"))}#/watch?disks=3&rules=cyclic`);
  await press(page, "Next", "Next", "Share");
  const [link, snippet] = await Promise.all(
    ["Link", "Embed snippet"].map((name) => page.getByRole("textbox", { name }).inputValue()),
  );
  expect(String(await saved(page, /hanoi-tower\.js/))).toBe(readFileSync("dist/hanoi-tower.js", "utf8"));
  expect((await saved(page, "The board: save as PNG")).subarray(1, 4).toString()).toBe("PNG");
  await page.goto("about:blank");
  const [tower] = await embed(page, snippet.split("\n")[1]);
  await expectPosition(tower, "CAA");
  await page.goto(link);
  await expectPosition(page, "CAA");
});
