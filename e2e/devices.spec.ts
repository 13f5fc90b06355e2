// Devices that no test can drive, as Chromium with their differences put in.
import { button, expect, playMoves, press, test } from "./support/app.ts";

test("an iPhone, which has no full screen, gets no button for it", async ({ page }) => {
  await page.addInitScript(() => {
    delete Element.prototype.requestFullscreen;
    delete Element.prototype.webkitRequestFullscreen;
  });
  await page.goto("");
  await press(page, "Settings");
  await expect(page.getByLabel("Sounds")).toBeVisible();
  await expect(page.getByRole("button", { name: "Full screen", includeHidden: true })).toHaveCount(0);
});

test("an older iPad enters and leaves full screen by the prefixed names", async ({ page }) => {
  await page.addInitScript(() => {
    delete Element.prototype.requestFullscreen;
    delete Document.prototype.exitFullscreen;
    delete Document.prototype.fullscreenElement;
  });
  await page.goto("");
  const full = () => page.evaluate("document.webkitFullscreenElement !== null");
  await press(page, "Full screen");
  await expect.poll(full).toBe(true);
  await press(page, "Leave full screen");
  await expect.poll(full).toBe(false);
  await expect(button(page, "Full screen")).toBeVisible();
});

test("sound comes back after iOS has interrupted it", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.heardOn = this.context;
      start.call(this, when);
    };
  });
  await page.goto("");
  await press(page, "Settings");
  await page.getByLabel("Sounds").check();
  await press(page, "Close");
  await playMoves(page, "AC");
  await page.evaluate('void Object.defineProperty(heardOn, "state", { value: "interrupted" })');
  await playMoves(page, "AB");
  await expect.poll(() => page.evaluate("heardOn.state")).toBe("running");
});

test("Settings stays in view where a dialog is placed before its content arrives, as in Chromium 87", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 600 });
  await page.goto("");
  // Like a browser's own styles, a layer gives way to any of the page's.
  await page.addStyleTag({ content: "@layer { dialog { position: absolute; top: 40%; bottom: auto } }" });
  await press(page, "Settings");
  await expect(page.getByLabel("Sounds")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeInViewport({ ratio: 1 });
});
