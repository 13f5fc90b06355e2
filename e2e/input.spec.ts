import {
  board,
  button,
  centre,
  drawnPosition,
  expect,
  expectMoves,
  expectPosition,
  fingers,
  MOVING,
  PHONE,
  peg,
  playMoves,
  press,
  test,
} from "./support/app.ts";
import { textbook } from "./support/oracle.ts";

const topDisk = (page) => centre(page.locator('[data-disk="1"]'));
const held = (page) => page.locator(".held");

test.use(MOVING);

test.beforeEach(async ({ page }) => {
  await page.goto("");
  await expectPosition(page, "AAA");
});

test("the top row, the number pad, letters and arrows all play", async ({ page }) => {
  for (const key of ["1", "3", "Numpad1", "Numpad2", "c", "Shift+B", "2", "Escape"])
    await page.keyboard.press(key);
  await expectPosition(page, "BBA");
  for (const key of ["ArrowRight", "Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
  await expectPosition(page, "BBC");
});

test("keys can be limited to the focused board", async ({ page }) => {
  await press(page, "Settings");
  await page.getByLabel("Keys work anywhere").uncheck();
  await press(page, "Close");
  await page.keyboard.type("12");
  await peg(page, "A").focus();
  await page.keyboard.type("13");
  await expectPosition(page, "CAA");
});

test("every input counts while disks still slide", async ({ page }) => {
  await page.keyboard.type(textbook(3).join("").toLowerCase());
  await expectMoves(page, 7);
  expect(await drawnPosition(page)).toBe("CCC");
});

test("a move is animated, unless the system asks for reduced motion", async ({ page }) => {
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    window.flights = 0;
    Element.prototype.animate = function (...options) {
      window.flights++;
      return animate.apply(this, options);
    };
  });
  await playMoves(page, "AC");
  expect(await page.evaluate("flights")).toBe(2);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.locator("html")).toHaveAttribute("data-still");
  await playMoves(page, "AB");
  expect(await page.evaluate("flights")).toBe(2);
});

for (const pointerType of ["mouse", "pen"]) {
  test(`a ${pointerType} drags a disk, and one released outside the window goes back`, async ({
    page,
    context,
  }) => {
    const session = await context.newCDPSession(page);
    async function drag(to) {
      await drawnPosition(page);
      const send = (type, point, buttons) =>
        session.send("Input.dispatchMouseEvent", {
          type,
          ...point,
          button: "left",
          buttons,
          clickCount: 1,
          pointerType,
        });
      await send("mousePressed", await topDisk(page), 1);
      await send("mouseMoved", to, 1);
      await expect(held(page)).toHaveCount(1);
      await send("mouseReleased", to, 0);
      await expect(held(page)).toHaveCount(0);
    }
    await drag({ x: 2000, y: 300 });
    expect(await drawnPosition(page)).toBe("AAA");
    await drag(await centre(peg(page, "B")));
    await expectPosition(page, "BAA");
  });
}

test.describe("on a touch screen", () => {
  test.use(PHONE);

  test("a tapped disk stays lifted", async ({ page }) => {
    await peg(page, "A").tap();
    await expect(held(page)).toHaveCount(1);
    await peg(page, "C").tap();
    await expectPosition(page, "CAA");
  });

  test("a drag moves only the disk, and a swipe from empty board space scrolls", async ({ page }) => {
    await page.addStyleTag({ content: "html { height: auto } body { height: 740px; margin-bottom: 900px }" });
    const touch = await fingers(page);
    const [from, to] = [await topDisk(page), await centre(peg(page, "C"))];
    await touch.down(1, from);
    await touch.move(1, { x: from.x, y: from.y - 150 });
    await touch.move(1, to);
    await touch.up(1);
    await expectPosition(page, "CAA");
    expect(await page.evaluate("scrollY")).toBe(0);

    const empty = await centre(peg(page, "B"));
    await touch.down(1, empty);
    await touch.move(1, { x: empty.x, y: empty.y - 150 });
    await touch.up(1);
    await expect.poll(() => page.evaluate("scrollY")).toBeGreaterThan(0);
    await expectMoves(page, 1);
  });

  test("a cancelled touch puts the disk back", async ({ page }) => {
    const touch = await fingers(page);
    await touch.down(1, await topDisk(page));
    await touch.move(1, await centre(peg(page, "C")));
    await expect(held(page)).toHaveCount(1);
    await touch.cancel();
    await expect(held(page)).toHaveCount(0);
    expect(await drawnPosition(page)).toBe("AAA");
  });

  test("Restart by a second finger empties the hand", async ({ page }) => {
    const touch = await fingers(page);
    await touch.down(1, await topDisk(page));
    await touch.move(1, await centre(peg(page, "C")));
    await expect(held(page)).toHaveCount(1);
    await touch.down(2, await centre(button(page, "Restart")));
    await touch.up(2);
    await expect(held(page)).toHaveCount(0);
    await touch.up(1);
    expect(await drawnPosition(page)).toBe("AAA");
  });

  test("after turning the phone and switching language, a press at a peg's edge takes that peg", async ({
    page,
  }) => {
    await page.setViewportSize({ width: 740, height: 360 });
    await press(page, "中文");
    const { x, y, width, height } = await board(page).boundingBox();
    await page.touchscreen.tap(x + width / 3 - 3, y + height / 2);
    await page.touchscreen.tap(x + width / 3 + 3, y + height / 2);
    await expectPosition(page, "BAA");
  });
});
