import { button, expect, expectPosition, test } from "./support/app.ts";

/** Reaches a control by Tab alone, and presses a key on it. */
async function reach(page, control, key = "Enter") {
  await expect(control).toBeVisible();
  // Finding it by its role at each Tab would be most of the test.
  const element = await control.elementHandle();
  const focus = () =>
    element.evaluate((wanted) => {
      const { activeElement } = document;
      return { isThere: activeElement === wanted, inEditor: activeElement.isContentEditable };
    });
  for (let tabs = 0, now = await focus(); !now.isThere; tabs++, now = await focus()) {
    expect(tabs, "the control is within reach of Tab").toBeLessThan(80);
    // The editor keeps Tab for indenting until Esc is pressed.
    if (now.inEditor) await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press(key);
}

const follow = (page, name) => reach(page, page.getByRole("link", { name, exact: true }));

test("Play, Review and Watch are finished by keyboard alone", async ({ page }) => {
  await page.goto("#/play?disks=1");
  await expectPosition(page, "A");
  await page.keyboard.type("1223");
  for (const name of ["Review", "First detour", "Try again from here"]) await reach(page, button(page, name));
  await expectPosition(page, "A");
  await follow(page, "Watch");
  await reach(page, button(page, "Next"));
  await expectPosition(page, "CAA");
  for (const key of ["ArrowLeft", "Shift+ArrowRight"]) await page.keyboard.press(key);
  await expectPosition(page, "CCC");
});

test("Code, Class and Settings are finished by keyboard alone", async ({ page }) => {
  await page.goto("#/code");
  await follow(page, "11 Tower of Hanoi");
  await follow(page, "Blanks");
  for (const name of [
    ...["One disk left: move one, then stop", "Myself, one less: A to B", "One disk", "One disk: A to C"],
    ...["Myself, one less", "Myself, one less: B to C"],
  ])
    await reach(page, button(page, name));
  await reach(page, button(page, "Run"));
  await expect(page.locator("[data-verdict=optimal]")).toBeVisible();
  await follow(page, "JavaScript");
  for (const name of ["Run", "Solution", "Run"]) await reach(page, button(page, name));
  await expect(page.locator("[data-verdict=optimal]")).toBeVisible();

  await follow(page, "Class");
  await follow(page, "Set a puzzle");
  await reach(page, page.locator("[data-peg=A]").first());
  await page.keyboard.press("c");
  await expect(page.getByText("takes 6 moves")).toBeVisible();
  for (const name of ["Settings", "Dark", "Close"]) await reach(page, button(page, name));
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(button(page, "Settings")).toBeFocused();
});

test("a screen that takes the focus has no ring around it", async ({ page }) => {
  await page.goto("#/class");
  await page.locator("main li a").first().press("Enter");
  await expect(page.locator("main")).toBeFocused();
  await expect(page.locator("main")).toHaveCSS("outline-style", "none");
});
