import {
  expect,
  expectAccessible,
  expectMoves,
  expectPosition,
  message,
  playMoves,
  press,
  test,
} from "./support/app.ts";
import { layoutFaults } from "./support/layout.ts";

test("a review marks each move, finds the first detour and lets the player try again from there", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1600, height: 800 });
  await page.goto("");
  await playMoves(page, "AC AB CA AB BC CB AC BA BC AC");
  await press(page, "Restart", "Review");
  const marks = page.getByRole("list", { name: "Move list" }).getByRole("img");
  await expect(marks).toHaveCount(10);
  const labels = await marks.evaluateAll((all) => all.map((mark) => mark.ariaLabel));
  expect(labels.slice(0, 6)).toEqual(["closer", "closer", "no gain", "closer", "further", "closer"]);
  await expect(page.getByRole("img", { name: "The map of all positions" })).toBeVisible();
  await expectAccessible(page);

  await page.setViewportSize({ width: 320, height: 568 });
  await press(page, "First detour");
  await expect(message(page)).toHaveText(
    "You played C→A, but C→B is better. Disk 3 must reach C, so disks 1–2 go to B.",
  );
  expect(await layoutFaults(page)).toEqual([]);
  await press(page, "Try again from here");
  await expectPosition(page, "CBA");
  await playMoves(page, "CB AC BA BC AC");
  await expectMoves(page, 7);
  await expect(page.getByText("Best: 10 moves")).toBeVisible();
});
