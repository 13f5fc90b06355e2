import { expect, expectMoves, expectPosition, playMoves, press, test } from "../support/app.ts";
import { embed } from "../support/embed.ts";

test("the element's attributes", async ({ page }) => {
  const [plain, mixed, tall, chinese] = await embed(
    page,
    `<hanoi-tower></hanoi-tower>
     <hanoi-tower mode="play" disks="2" from="B" to="AB" lang="zh"></hanoi-tower>
     <hanoi-tower mode="watch" disks="64"></hanoi-tower>
     <div lang="zh-CN"><hanoi-tower disks="10"></hanoi-tower></div>`,
  );
  await expectPosition(plain, "AAA");
  await expectPosition(mixed, "BB");
  await expectPosition(tall, "A".repeat(64));
  await playMoves(mixed, "BA");
  await expect(mixed).toContainText("成功了");
  await press(tall, "Next");
  await expectMoves(tall, 1);
  await expect(chinese).toContainText("最少 1,023 步");
  await plain.evaluate((element) => element.setAttribute("disks", "4"));
  await expectPosition(plain, "AAAA");
});

test("the element's events bubble, in play and in watch", async ({ page }) => {
  const [play, watch] = await embed(
    page,
    '<hanoi-tower disks="1"></hanoi-tower><hanoi-tower disks="1" to="B" mode="watch"></hanoi-tower>',
  );
  await playMoves(play, "AB");
  await press(play, "Undo", "Redo");
  await playMoves(play, "BC");
  await press(play, "Restart");
  await press(watch, "Next");
  const first = { type: "hanoi-move", disk: 1, from: "A", to: "B", moves: 1, position: "B" };
  await expect
    .poll(() => page.evaluate("events"))
    .toMatchObject([
      first,
      first,
      { type: "hanoi-move", disk: 1, from: "B", to: "C", moves: 2, position: "C" },
      { type: "hanoi-solved", moves: 2, shortest: 1 },
      first,
      { type: "hanoi-solved", moves: 1, shortest: 1 },
    ]);
});

test("each of the element's theme variables shows", async ({ page }) => {
  const names = "paper card sand line ink muted accent on-accent tint on-tint bad-tint bad wood".split(" ");
  const colours = [...names, ...Array.from({ length: 10 }, (_, disk) => `disk-${disk + 1}`)].map(
    (name, index) => [name, `rgb(1, 2, ${index + 1})`],
  );
  const style = `${colours.map(([name, colour]) => `--hanoi-${name}: ${colour};`).join("")} --hanoi-height: 333px; --hanoi-font-size: 21px`;
  const towers = await embed(
    page,
    `<div style="${style}"><hanoi-tower disks="10"></hanoi-tower><hanoi-tower></hanoi-tower></div>`,
  );
  await playMoves(towers[1], "B");
  await expect(towers[1]).toContainText("has no disk");
  const used = await page.locator("hanoi-tower *").evaluateAll((all) =>
    all.flatMap((element) => {
      const { color, backgroundColor, borderColor, fill } = getComputedStyle(element);
      return [color, backgroundColor, borderColor, fill];
    }),
  );
  expect(colours.filter(([, colour]) => !used.includes(colour))).toEqual([]);
  await expect(towers[0].locator("[data-board]")).toHaveCSS("height", "333px");
  await expect(towers[0].locator("[data-board]")).toHaveCSS("font-size", "21px");
});
